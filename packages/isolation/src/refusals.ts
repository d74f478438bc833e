import { refusalSchema, type RunReport, type SandboxRefusal } from '@capstan/contracts';
import { constants } from 'node:os';
import type { Run } from './jail.ts';

const MOST_REFUSALS = 20;
const LONGEST_TEXT = 500;
const REDIRECTED_ERROR =
  /^(?:bash: |curl: |[\w.]+(?:Error|error): (?:<urlopen error )?\[Errno ).*/gm;

/** Each refusal once, and no more than a person would read. The code can write them too. */
export class Refusals {
  readonly #byText = new Map<string, SandboxRefusal>();

  add(refusal: SandboxRefusal): void {
    if (this.#byText.size >= MOST_REFUSALS) return;
    const operation = refusal.operation.slice(0, LONGEST_TEXT).toWellFormed();
    const reason = refusal.reason.slice(0, LONGEST_TEXT).toWellFormed();
    this.#byText.set(`${operation}\n${reason}`, { ...refusal, operation, reason });
  }

  addLines(text: string): void {
    for (const line of text.split('\n').filter(Boolean)) {
      try {
        this.add(refusalSchema.parse(JSON.parse(line)));
      } catch {
        // Code that writes to a descriptor it does not own has not been refused anything.
      }
    }
  }

  list(): SandboxRefusal[] {
    return [...this.#byText.values()];
  }
}

const megabytes = (bytes: number) => `${Number((bytes / 2 ** 20).toPrecision(4))} MB`;

/** The kernel gives only an error's number, so its refusals are known by how programs word them. */
export function kernelRefusals(
  { limits, hosts = [] }: Run,
  { stdout, stderr, exitCode, tier }: Pick<RunReport, 'stdout' | 'stderr' | 'exitCode' | 'tier'>,
): SandboxRefusal[] {
  const boundary = [
    {
      sign: /Network is unreachable|Connection refused|Could not resolve host|(Couldn't|Failed to) connect|Temporary failure in name resolution/,
      operation: 'a connection',
      reason: hosts.length
        ? `The network is open only to ${hosts.join(', ')}, through the HTTP proxy that the environment names.`
        : 'The sandbox has no network access.',
    },
    {
      sign: /Read-only file system/,
      operation: 'a write outside the workspace',
      reason: 'The system is read-only. Write in the current folder.',
    },
  ];
  const limited = [
    {
      sign: /File too large|File size limit exceeded/,
      operation: 'a larger file',
      reason: `A file may hold ${megabytes(limits.fileBytes)}.`,
    },
    {
      sign: /fork: (retry: )?Resource temporarily|Cannot fork|BlockingIOError: \[Errno \d+\] Resource temporarily|can't start new thread/,
      operation: 'another process or thread',
      reason: `A run may have ${limits.processes} processes and threads at once.`,
    },
    {
      sign: /MemoryError|Cannot allocate memory/,
      operation: 'more memory',
      reason: `A run may use ${megabytes(limits.memoryBytes)} of memory.`,
    },
  ];
  // Standard output is data, such as a log, but for errors that were redirected to it.
  const said = [
    stderr,
    ...(stdout.match(REDIRECTED_ERROR) ?? []),
    exitCode === 128 + constants.signals.SIGXFSZ ? 'File too large' : '',
  ].join('\n');
  return [...(tier === 'weak' ? [] : boundary), ...limited]
    .filter(({ sign }) => sign.test(said))
    .map(({ operation, reason }) => ({ layer: 'kernel', operation, reason }));
}
