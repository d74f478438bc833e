import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import * as fs from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import type { Jail, JailOptions } from './jail.ts';

const OUR_PYTHON = fileURLToPath(new URL('../python', import.meta.url));
export const NOBODY = { uid: 65534, gid: 65534 };

// What a run sees in place of the host's /etc.
const ETC = {
  'etc/passwd': `sandbox:x:${NOBODY.uid}:${NOBODY.gid}::/tmp/.home:/bin/bash\n`,
  'etc/group': `sandbox:x:${NOBODY.gid}:\n`,
  'etc/hosts': '127.0.0.1 localhost sandbox\n',
};

/** What all runs share. Paths are real ones, since mounts and profiles do not follow links. */
export interface Runtime {
  pythonHome: string;
  /** Holds `code`, which is our Python compiled, `etc`, and the fonts that each tier sees. */
  folder: string;
  stateFolder: string;
  owner: Jail['owner'];
}

export const ownerOfRuns = (): Jail['owner'] => (process.getuid?.() === 0 ? NOBODY : undefined);

/** Runs use a copy of our Python: the checkout may be closed to their user, and is not compiled. */
export async function prepareRuntime(options: JailOptions): Promise<Runtime> {
  const python = join(options.pythonHome, 'bin/python');
  if (!existsSync(python)) {
    throw new Error(`There is no Python at ${python}. ./capstan up installs it.`);
  }
  await fs.mkdir(options.stateFolder, { recursive: true });
  const stateFolder = await fs.realpath(options.stateFolder);
  const pythonHome = await fs.realpath(options.pythonHome);
  const files = {
    ...ETC,
    ...(await sourcesIn(options.programsFolder)),
    ...(await sourcesIn(OUR_PYTHON)),
  };
  const identity = JSON.stringify([files, pythonHome, (await fs.stat(python)).ctimeMs]);
  const digest = createHash('sha256').update(identity).digest('hex').slice(0, 16);
  const folder = join(stateFolder, `runtime-${digest}`);
  await publishOnce(folder, async (draft) => {
    for (const [path, text] of Object.entries(files)) {
      await fs.mkdir(dirname(join(draft, path)), { recursive: true });
      await fs.writeFile(join(draft, path), text);
    }
    await promisify(execFile)(python, ['-I', '-m', 'compileall', '-q', join(draft, 'code')]);
  });
  return { pythonHome, folder, stateFolder, owner: ownerOfRuns() };
}

async function sourcesIn(folder: string): Promise<Record<string, string>> {
  if (!existsSync(folder)) return {};
  const entries = await fs.readdir(folder, { recursive: true, withFileTypes: true });
  const paths = entries
    .filter((entry) => entry.isFile() && entry.name.endsWith('.py'))
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();
  const sources: Record<string, string> = {};
  for (const path of paths) {
    sources[join('code', relative(folder, path))] = await fs.readFile(path, 'utf8');
  }
  return sources;
}

/** Makes a folder that every user can read. It appears whole, even if replicas race to make it. */
export async function publishOnce(
  folder: string,
  fill: (draft: string) => Promise<void>,
): Promise<void> {
  if (existsSync(folder)) return;
  await using draft = await fs.mkdtempDisposable(`${folder}-draft-`);
  await fill(draft.path);
  for (const entry of await fs.readdir(draft.path, { recursive: true, withFileTypes: true })) {
    await fs.chmod(join(entry.parentPath, entry.name), entry.isDirectory() ? 0o755 : 0o644);
  }
  await fs.chmod(draft.path, 0o755);
  await fs.rename(draft.path, folder).catch((error: unknown) => {
    if (!existsSync(folder)) throw error;
  });
}
