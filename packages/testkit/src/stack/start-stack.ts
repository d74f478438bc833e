import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from '@capstan/embedded';
import { cleanEnvironment, ENTRY_SCRIPT } from './command.ts';
import { outputFileOf, Stack } from './stack.ts';
import { until } from './until.ts';

// The first start in a checkout also builds it.
const START_TIMEOUT_MS = 600_000;

export interface StackOptions {
  /** The number of turn producers, and of step workers. Default: 1. */
  replicas?: number;
  /** Further arguments of `up`. */
  args?: string[];
  env?: NodeJS.ProcessEnv;
}

interface Launch {
  dataDir: string;
  args: string[];
  env: NodeJS.ProcessEnv;
}

interface Up {
  child: ChildProcess;
  exited: Promise<unknown>;
}

/** A stack that one test file has to itself. */
export class OwnStack extends Stack {
  readonly #launch: Launch;
  #up: Up;

  constructor(launch: Launch, up: Up) {
    super(launch.dataDir);
    this.#launch = launch;
    this.#up = up;
  }

  /** The pid of `up` itself. */
  get pid(): number {
    return Number(this.#up.child.pid);
  }

  /** Signals `up` itself, waits for its end and returns its exit code. The data stays. */
  async halt(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> {
    this.#up.child.kill(signal);
    await this.#up.exited;
    return this.#up.child.exitCode;
  }

  /** Runs `up` again on the same data and port, after halting it if it still runs. */
  async restart(env: NodeJS.ProcessEnv = {}): Promise<void> {
    await this.halt();
    this.#up = await launchUp({ ...this.#launch, env: { ...this.#launch.env, ...env } });
  }

  /** Stops every process and removes the data. */
  async stop(): Promise<void> {
    if ((await this.halt()) !== 0) await this.run(['down']);
    rmSync(this.dataDir, { recursive: true, force: true });
  }
}

/** Runs the real `./capstan up` on new data and a free port, and waits for its sign-in link. */
export async function startStack({
  replicas = 1,
  args = [],
  env,
}: StackOptions = {}): Promise<OwnStack> {
  // With a space, so that every test also shows that such a path works.
  const dataDir = mkdtempSync(join(tmpdir(), 'capstan stack-'));
  const port = String(await freePort());
  const launch = {
    dataDir,
    args: ['--replicas', String(replicas), ...args],
    env: { CAPSTAN_PORT: port, ...env, CAPSTAN_DATA_DIR: dataDir },
  };
  return new OwnStack(launch, await launchUp(launch));
}

async function launchUp({ dataDir, args, env }: Launch): Promise<Up> {
  const file = outputFileOf(dataDir);
  const output = openSync(file, 'a');
  const earlier = readFileSync(file, 'utf8').length;
  const printed = (): string => readFileSync(file, 'utf8').slice(earlier);
  const child = spawn(ENTRY_SCRIPT, ['up', ...args], {
    env: cleanEnvironment(env),
    stdio: ['ignore', output, output],
  });
  closeSync(output);
  const exited = once(child, 'exit');
  // A test that fails before it stops its stack must not leave it running.
  const stop = (): boolean => child.kill();
  process.once('exit', stop);
  child.once('exit', () => process.off('exit', stop));

  const hasEnded = (): boolean => (child.exitCode ?? child.signalCode) !== null;
  const isReady = (): boolean => printed().includes('Sign in with this link');
  await until('a sign-in link', () => isReady() || hasEnded(), START_TIMEOUT_MS).catch(stop);
  if (!isReady()) throw new Error(`./capstan up did not become ready. It printed:\n${printed()}`);
  return { child, exited };
}
