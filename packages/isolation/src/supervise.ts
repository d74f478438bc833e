import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { Duplex, Readable } from 'node:stream';
import { json } from 'node:stream/consumers';
import { StringDecoder } from 'node:string_decoder';
import type { RunReport } from '@capstan/contracts';
import { z } from 'zod';
import type { Run } from './jail.ts';
import type { Launch } from './launch.ts';
import { DESCRIPTORS } from './tiers/tier.ts';
import type { DiskGauge } from './watch/disk.ts';
import { familyMembers, namespaceMembers, type Members } from './watch/members.ts';
import { keepWatch } from './watch/watchdog.ts';

const MESSAGE_BYTES = 64 * 1024;
const START_TIMEOUT_MS = 60_000;
const DRAIN_TIMEOUT_MS = 2000;

const infoSchema = z.object({ 'child-pid': z.int().min(2) });
const exitSchema = z.object({
  exitCode: z.int(),
  cpuSeconds: z.number(),
  peakMemoryBytes: z.number(),
});

type Ending = RunReport['ending'];

export interface Outcome extends Omit<RunReport, 'refusals' | 'tier'> {
  /** What Python's layers refused, as lines of JSON. */
  refusalLines: string;
}

/** Keeps the beginning of a stream. A character that the limit cuts in two is left out. */
function collect(stream: Readable, limitBytes: number, onOverflow = () => {}): () => string {
  const decoder = new StringDecoder();
  let [text, room] = ['', limitBytes];
  stream.on('data', (chunk: Buffer) => {
    if (room > 0) text += decoder.write(chunk.subarray(0, room));
    room -= chunk.length;
    if (room < 0) onOverflow();
  });
  return () => (room < 0 ? text : text + decoder.end());
}

/** A run's first process. It says when it is ready, takes its order, and says how the work ended. */
async function startLauncher({ command, folder, environment, filter }: Launch) {
  const [program = '', ...args] = command;
  const pipes = (filter ? DESCRIPTORS.info : DESCRIPTORS.refusals) + 1;
  const stdio = Array<'pipe'>(pipes).fill('pipe');
  const child = spawn(program, args, { cwd: folder, env: environment, detached: true, stdio });
  await once(child, 'spawn');
  const pipe = (descriptor: number) => child.stdio[descriptor] as Duplex;
  // A process that ends before it has read its input resets the pipe. Its exit tells the story.
  for (const stream of child.stdio) stream?.on('error', () => {});
  if (filter) pipe(DESCRIPTORS.filter).end(filter).resume();
  const info = filter && json(pipe(DESCRIPTORS.info)).catch(() => undefined);
  const control = pipe(DESCRIPTORS.control);
  collect(control, MESSAGE_BYTES, () => control.destroy());
  const lines = createInterface(control)[Symbol.asyncIterator]();
  const closed = new Promise((resolve) => child.on('close', resolve));
  const exited = new Promise((resolve) => child.on('exit', resolve));
  const nextLine = () =>
    Promise.race([lines.next().then(({ value }) => value as string | undefined), exited])
      .then((line) => (typeof line === 'string' ? line : undefined))
      .catch(() => undefined);
  return {
    pipe,
    nextLine,
    async whenReady(): Promise<Members | undefined> {
      const timer = setTimeout(() => child.kill('SIGKILL'), START_TIMEOUT_MS);
      const line = await nextLine().finally(() => clearTimeout(timer));
      if (!line || !child.pid) return undefined;
      if (!info) return familyMembers(child.pid);
      return namespaceMembers(infoSchema.parse(await info)['child-pid']);
    },
    async close(members?: Members): Promise<void> {
      if (members) await members.end();
      else child.kill('SIGKILL');
      await exited;
      // Without a namespace, a process that got away could hold a pipe open for ever.
      const abandon = () => child.stdio.forEach((stream) => stream?.destroy());
      const timer = setTimeout(abandon, DRAIN_TIMEOUT_MS);
      await closed.finally(() => clearTimeout(timer));
    },
  };
}

function parseExit(line: string | undefined): z.infer<typeof exitSchema> | undefined {
  try {
    return exitSchema.parse(JSON.parse(line ?? ''));
  } catch {
    return undefined;
  }
}

/** Sees a run through to its end or its first limit. When it resolves, the processes are gone. */
export async function supervise(launch: Launch, run: Run, isDiskFull: DiskGauge): Promise<Outcome> {
  const { limits, work } = run;
  const startedAt = performance.now();
  const cut = new AbortController();
  const end = (ending: Ending) => cut.abort(ending);
  const wasCut = once(cut.signal, 'abort').then(() => undefined);

  const launcher = await startLauncher(launch);
  const stdout = collect(launcher.pipe(1), limits.outputBytes, () => end('output'));
  const stderr = collect(launcher.pipe(2), limits.outputBytes, () => end('output'));
  const refusalLines = collect(launcher.pipe(DESCRIPTORS.refusals), MESSAGE_BYTES);
  const over = new AbortController();
  let members, timer, watching, exit;
  try {
    members = await launcher.whenReady();
    if (run.signal.aborted) end('stopped');
    else if (members) {
      run.signal.addEventListener('abort', () => end('stopped'), { signal: over.signal });
      timer = setTimeout(end, limits.seconds * 1000, 'time');
      watching = keepWatch({ members, limits, isDiskFull, signal: over.signal, end });
      launcher.pipe(DESCRIPTORS.control).write(`${JSON.stringify(launch.order)}\n`);
      launcher.pipe(0).end(work.kind === 'program' ? work.stdin : '');
      const failure = watching.then(() => undefined);
      exit = parseExit(await Promise.race([launcher.nextLine(), wasCut, failure]));
    }
  } finally {
    clearTimeout(timer);
    over.abort();
    await launcher.close(members);
  }
  if (!members) throw new Error(`The sandbox did not start: ${stderr().trim() || 'it was ended.'}`);

  const durationMs = Math.round(performance.now() - startedAt);
  // A limit can be passed between two looks.
  if (exit && exit.cpuSeconds > limits.cpuSeconds) end('cpu');
  if (exit && exit.peakMemoryBytes > limits.memoryBytes) end('memory');
  if (exit && (await isDiskFull())) end('disk');
  return {
    ending: cut.signal.aborted ? (cut.signal.reason as Ending) : 'exited',
    exitCode: cut.signal.aborted ? null : (exit?.exitCode ?? null),
    stdout: stdout(),
    stderr: stderr(),
    refusalLines: refusalLines(),
    peakMemoryBytes: Math.max((await watching) ?? 0, exit?.peakMemoryBytes ?? 0),
    durationMs,
  };
}
