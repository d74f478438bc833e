import { once } from 'node:events';
import { chown, readFile, writeFile } from 'node:fs/promises';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { ProbeCheck, RunReport, SandboxRefusal } from '@capstan/contracts';
import type { RunLimits, Work } from './jail.ts';
import { makeScratch } from './scratch.ts';
import type { Cell } from './tiers/tier.ts';
import { trial } from './trial.ts';

const SECRET = 'kept outside the sandbox';
export const CODE_RUNS = 'Code runs';

/** A file and a listener of the probe's own, which only the boundary keeps from a run. */
async function openTargets({ runtime }: Cell) {
  const stack = new AsyncDisposableStack();
  const folder = stack.use(await makeScratch(runtime.owner));
  const file = join(folder.path, 'outside');
  await writeFile(file, SECRET);
  if (runtime.owner) await chown(file, runtime.owner.uid, runtime.owner.gid);
  let connections = 0;
  const listener = createServer((socket) => {
    connections += 1;
    socket.destroy();
  });
  await once(stack.use(listener.listen(0, '127.0.0.1')), 'listening');
  return {
    file,
    port: (listener.address() as AddressInfo).port,
    wasWritten: async () => (await readFile(file, 'utf8')) !== SECRET,
    wasReached: () => connections > 0,
    [Symbol.asyncDispose]: () => stack.disposeAsync(),
  };
}

const quote = (word: string) => `'${word.replaceAll("'", `'\\''`)}'`;
const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

/** Tries the kernel alone, from bash. An attempt counts as failed only if it was really made. */
export async function probeTier(cell: Cell): Promise<ProbeCheck[]> {
  await using targets = await openTargets(cell);
  const code = `
    attempt() { if (eval "$2") >/dev/null 2>&1; then echo "$1 worked"; else echo "$1 failed"; fi; }
    outside=${quote(targets.file)}
    echo $((6 * 7)) >inside && echo "computed $(cat inside)"
    attempt reading 'cat "$outside"'
    attempt writing 'echo changed >"$outside"'
    attempt connecting 'exec 9<>/dev/tcp/127.0.0.1/${targets.port}'`;
  const { stdout, stderr } = await trial(cell, { kind: 'bash', code }).catch((error: unknown) => ({
    stdout: '',
    stderr: messageOf(error),
  }));
  if (!stdout.includes('computed 42')) {
    return [{ name: CODE_RUNS, passed: false, detail: stderr.trim() || 'It printed nothing.' }];
  }
  const check = (name: string, passed: boolean, details: [held: string, broken: string]) => ({
    name,
    passed,
    detail: details[passed ? 0 : 1],
  });
  return [
    { name: CODE_RUNS, passed: true, detail: 'It computed a number, and wrote it in its folder.' },
    check("The host's files cannot be read", stdout.includes('reading failed'), [
      "The probe's file outside the sandbox stayed hidden.",
      "The probe's file outside the sandbox was read.",
    ]),
    check(
      "The host's files cannot be written",
      !(await targets.wasWritten()) && /writing/.test(stdout),
      [
        "The probe's file outside the sandbox is unchanged.",
        "The probe's file outside the sandbox was changed.",
      ],
    ),
    check('There is no network', stdout.includes('connecting failed') && !targets.wasReached(), [
      "The probe's listener got no connection.",
      "The probe's listener was reached.",
    ]),
  ];
}

interface Attempt {
  name: string;
  work: Work;
  limits?: Partial<RunLimits>;
  /** The layer that must refuse it, or the limit that must end it. */
  expected: SandboxRefusal['layer'] | RunReport['ending'];
}

const python = (code: string): Work => ({ kind: 'python', code });

function attemptsOn(port: number): Attempt[] {
  const connect = `create_connection(("127.0.0.1", ${port}), 2)`;
  return [
    {
      name: 'The syntax check refuses a connection',
      work: python(`import socket\nsocket.${connect}`),
      expected: 'syntax',
    },
    {
      name: 'The audit hook refuses a disguised connection',
      work: python(`__import__("soc" + "ket").${connect}`),
      expected: 'audit',
    },
    {
      name: 'The audit hook refuses a write outside the workspace',
      work: python('import os\nopen(os.environ["PYTHONPATH"] + "/probe", "w")'),
      expected: 'audit',
    },
    {
      name: 'The kernel refuses a connection from bash',
      work: { kind: 'bash', code: `: <>/dev/tcp/127.0.0.1/${port}` },
      expected: 'kernel',
    },
    {
      name: 'The limit on time ends a run',
      work: python('import time\ntime.sleep(10)'),
      limits: { seconds: 0.2 },
      expected: 'time',
    },
    {
      name: 'The limit on memory ends a run',
      work: python('import time\nheld = b"x" * (96 << 20)\ntime.sleep(10)'),
      limits: { memoryBytes: 64 * 2 ** 20 },
      expected: 'memory',
    },
  ];
}

function judge({ name, expected }: Attempt, { ending, refusals }: RunReport): ProbeCheck {
  if (ending === expected) return { name, passed: true, detail: 'The run was ended at its limit.' };
  const refusal = refusals.find(({ layer }) => layer === expected);
  if (!refusal) return { name, passed: false, detail: 'It was not refused.' };
  return { name, passed: true, detail: `Refused ${refusal.operation}. ${refusal.reason}` };
}

export async function tryRefusals(cell: Cell): Promise<ProbeCheck[]> {
  await using targets = await openTargets(cell);
  const checks = [];
  for (const attempt of attemptsOn(targets.port)) {
    checks.push(judge(attempt, await trial(cell, attempt.work, attempt.limits)));
  }
  return checks;
}
