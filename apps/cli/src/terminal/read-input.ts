import { readFile } from 'node:fs/promises';
import { buffer, text } from 'node:stream/consumers';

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

/** The words of a command line as one message, or all of standard input for `-`. */
export async function readMessage(words: string[]): Promise<string> {
  const given = words.join(' ');
  const message = given === '-' ? await text(process.stdin) : given;
  if (!message.trim()) throw new Error('The message is empty.');
  return message;
}
