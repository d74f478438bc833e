import { spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import type { RunReport } from '@capstan/contracts';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import type { Jail, JailOptions, Run, RunLimits, Work } from '../jail.ts';
import { openJail } from '../open-jail.ts';
import { ownerOfRuns } from '../runtime.ts';

export const MB = 2 ** 20;
const PYTHON_HOME = resolve(import.meta.dirname, '../../../../.capstan/python');
export const LIMITS: RunLimits = {
  seconds: 120,
  cpuSeconds: 60,
  memoryBytes: 1024 * MB,
  processes: 64,
  fileBytes: 64 * MB,
  diskBytes: 128 * MB,
  outputBytes: MB,
};

type Code = Extract<Work, { code: string }>;
export const python = (code: string): Code => ({ kind: 'python', code });
export const bash = (code: string): Code => ({ kind: 'bash', code });

type RunOptions = Partial<Omit<Run, 'work' | 'limits'> & RunLimits>;

export interface Bench {
  jail: Jail;
  options: JailOptions;
  /** A new folder that the user of runs owns. */
  folder(): string;
  run(work: Work, options?: RunOptions): Promise<RunReport & { folder: string }>;
  /** The same code with no sandbox. */
  control(code: Code): Promise<{ exitCode: number; stdout: string; folder: string }>;
}

/** A jail for one file of tests, under a folder that is closed to other users. */
export function useBench(candidates?: Parameters<typeof openJail>[1]): Bench {
  const root = fs.mkdtempSync(join(tmpdir(), 'capstan jail-'));
  const options = {
    pythonHome: PYTHON_HOME,
    programsFolder: join(root, 'programs'),
    stateFolder: join(root, 'state'),
    acceptsWeakTier: candidates !== undefined,
  };
  let jail: Jail;
  beforeAll(async () => {
    fs.mkdirSync(options.programsFolder);
    fs.writeFileSync(
      join(options.programsFolder, 'copy_input.py'),
      'import os, shutil\nshutil.copy(os.path.join(os.environ["CAPSTAN_INPUTS"], input()), ".")',
    );
    jail = await openJail(options, candidates);
    if (!jail.report.tier) throw new Error(jail.report.reason);
  }, 120_000);
  afterAll(() => fs.rmSync(root, { recursive: true, force: true }));

  function newFolder(): string {
    const folder = fs.mkdtempSync(join(root, 'folder-'));
    const owner = ownerOfRuns();
    if (owner) fs.chownSync(folder, owner.uid, owner.gid);
    return folder;
  }

  return {
    get jail() {
      return jail;
    },
    options,
    folder: newFolder,
    async run(work, { folder = newFolder(), hosts, signal, ...limits } = {}) {
      signal ??= new AbortController().signal;
      const run = { work, folder, hosts, signal, limits: { ...LIMITS, ...limits } };
      return { ...(await jail.run(run)), folder };
    },
    async control({ kind, code }) {
      const folder = newFolder();
      const program = kind === 'python' ? join(PYTHON_HOME, 'bin/python') : 'bash';
      const env = { ...process.env, no_proxy: '*', PYTHONDONTWRITEBYTECODE: '1' };
      const child = spawn(program, ['-c', code], { cwd: folder, env, stdio: 'pipe' });
      child.stderr.resume();
      const [stdout, [exitCode]] = await Promise.all([text(child.stdout), once(child, 'exit')]);
      return { exitCode: exitCode as number, stdout, folder };
    },
  };
}

export interface Listener {
  port: number;
  authority: string;
  connections(): number;
}

/** An HTTP server on the loopback, for the length of a test. */
export async function listen(
  answer: RequestListener = (_request, response) => response.end('served'),
): Promise<Listener> {
  let connections = 0;
  const server = createServer(answer).on('connection', () => (connections += 1));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const { port } = server.address() as AddressInfo;
  return { port, authority: `127.0.0.1:${port}`, connections: () => connections };
}
