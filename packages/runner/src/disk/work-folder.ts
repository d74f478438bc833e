import { mkdir, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { makeFolder, PASSABLE, removeTree } from './folders.ts';

const NAME = /^replica-(\d+)$/;

/** Makes this process an empty folder, and removes those that dead ones have left. */
export async function claimWorkFolder(parent: string): Promise<string> {
  await mkdir(parent, { recursive: true, mode: PASSABLE });
  for (const name of await readdir(parent)) {
    const pid = Number(NAME.exec(name)?.[1]);
    if (pid === process.pid || (pid > 0 && !exists(pid))) await removeTree(join(parent, name));
  }
  const folder = join(parent, `replica-${process.pid}`);
  await makeFolder(folder, PASSABLE);
  return folder;
}

function exists(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
