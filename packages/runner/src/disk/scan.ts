import { isUtf8 } from 'node:buffer';
import type { BigIntStats } from 'node:fs';
import { chmod, lstat, opendir } from 'node:fs/promises';
import { join } from 'node:path';
import { FOLDER_MARK, isWorkspacePath } from '@capstan/contracts';

export interface Scan {
  files: Map<string, BigIntStats>;
  folders: string[];
  /** What a workspace cannot hold. */
  strays: { path: string; why: string }[];
  /** It stopped at the limit. */
  overflowed: boolean;
}

/** Lists a folder in which code has run, and follows no link. Every process of the run must be gone. */
export async function scan(root: string, maxEntries: number): Promise<Scan> {
  const found: Scan = { files: new Map(), folders: [], strays: [], overflowed: false };
  let entries = 0;

  async function visit(folder: string): Promise<void> {
    // As Latin-1, a name keeps its bytes, whether or not they are text.
    for await (const entry of await opendir(join(root, folder), { encoding: 'latin1' })) {
      found.overflowed = ++entries > maxEntries;
      if (found.overflowed) return;
      const name = Buffer.from(entry.name, 'latin1');
      const path = join(folder, name.toString());
      if (isUtf8(name) && isWorkspacePath(path) && entry.name !== FOLDER_MARK) await add(path);
      else found.strays.push({ path, why: 'its path is too long, or is not plain text' });
    }
  }

  async function add(path: string): Promise<void> {
    const stats = await unlocked(join(root, path));
    if (stats.isFile()) {
      found.files.set(path, stats);
    } else if (stats.isDirectory()) {
      found.folders.push(path);
      await visit(path);
    } else {
      const why = stats.isSymbolicLink() ? 'it is a link' : 'it is not a regular file';
      found.strays.push({ path, why });
    }
  }

  await unlocked(root);
  await visit('');
  return found;
}

/** Gives the owner back the rights that code may have taken away. */
async function unlocked(path: string): Promise<BigIntStats> {
  const stats = await lstat(path, { bigint: true });
  if (!stats.isFile() && !stats.isDirectory()) return stats;
  const needed = stats.isFile() ? 0o600 : 0o700;
  const mode = Number(stats.mode);
  if ((mode & needed) === needed) return stats;
  await chmod(path, (mode | needed) & 0o777);
  return lstat(path, { bigint: true });
}
