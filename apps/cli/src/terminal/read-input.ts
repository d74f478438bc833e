import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';

const UNREADABLE: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission was denied',
};

/** A file that a command line names, or standard input for `-`. */
export async function readInput(file: string): Promise<Buffer> {
  if (file === '-') return buffer(process.stdin);
  return readFile(file).catch(({ code = '', message }: NodeJS.ErrnoException) => {
    throw new Error(`${file} cannot be read: ${UNREADABLE[code] ?? message}.`);
  });
}
