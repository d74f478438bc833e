import { execFile } from 'node:child_process';
import { chown, mkdtemp, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Jail } from './jail.ts';

export interface Scratch extends AsyncDisposable {
  path: string;
}

/** A folder that belongs to the user of runs. Its path is short enough to hold a socket. */
export async function makeScratch(owner: Jail['owner'], parent = tmpdir()): Promise<Scratch> {
  const path = await realpath(await mkdtemp(join(parent, 'capstan-run-')));
  if (owner) await chown(path, owner.uid, owner.gid);
  const remove = () => rm(path, { recursive: true, force: true });
  return {
    path,
    async [Symbol.asyncDispose]() {
      // Code can leave folders that even their owner cannot enter.
      await remove().catch(() => promisify(execFile)('chmod', ['-R', 'u+rwX', path]).then(remove));
    },
  };
}
