import { lstat, opendir, stat, statfs } from 'node:fs/promises';
import type { Members } from './members.ts';

// Empty files and folders cost something too.
const SMALLEST_ENTRY_BYTES = 512;
const ROOM_TO_TIDY_BYTES = 64 * 1024;
const SEPARATOR = Buffer.from('/');

interface Survey {
  bytes: number;
  /** False if the code has closed a folder, or nested it deeper than a path can say. */
  isComplete: boolean;
}

async function survey(folders: string[], enoughBytes = Infinity): Promise<Survey> {
  const found = { bytes: 0, isComplete: true };
  const note = ({ code }: NodeJS.ErrnoException) => {
    if (code !== 'ENOENT' && code !== 'ENOTDIR') found.isComplete = false;
  };
  // As bytes, since a name need not be valid UTF-8.
  const pending: Buffer[] = folders.map((folder) => Buffer.from(folder));
  const visit = async (folder: Buffer) => {
    for await (const { name } of await opendir(folder, { encoding: 'latin1' })) {
      const path = Buffer.concat([folder, SEPARATOR, Buffer.from(name, 'latin1')]);
      const entry = await lstat(path).catch(note);
      if (entry?.isDirectory()) pending.push(path);
      found.bytes += Math.max(entry?.isFile() ? entry.size : 0, SMALLEST_ENTRY_BYTES);
      if (found.bytes > enoughBytes) return void pending.splice(0);
    }
  };
  for (let folder = pending.pop(); folder; folder = pending.pop()) await visit(folder).catch(note);
  return found;
}

async function freeBytes(folder: string): Promise<number> {
  const { bfree, bsize } = await statfs(folder);
  return bfree * bsize;
}

export type DiskGauge = (members?: Members) => Promise<boolean>;

/** Tells whether folders have outgrown the limit. A run that starts above it may still tidy up. */
export async function openDiskGauge(
  folders: [string, ...string[]],
  limitBytes: number,
): Promise<DiskGauge> {
  const [first] = folders;
  const [start, freeAtStart, { dev }] = await Promise.all([
    survey(folders),
    freeBytes(first),
    stat(first),
  ]);
  const allowedBytes = Math.max(limitBytes, start.bytes + ROOM_TO_TIDY_BYTES);
  return async (members) => {
    const { bytes, isComplete } = await survey(folders, allowedBytes);
    const seen = bytes + ((await members?.deletedBytes(dev)) ?? 0);
    // What cannot be seen is judged by what the whole disk has lost.
    const estimate = isComplete ? 0 : start.bytes + freeAtStart - (await freeBytes(first));
    return Math.max(seen, estimate) > allowedBytes;
  };
}
