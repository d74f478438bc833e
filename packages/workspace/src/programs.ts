import { MEGABYTE, type BlobRef, type RunOrder, type RunOutcome } from '@capstan/contracts';

const PROCESSES = 256;
const REPLY_BYTES = 32 * MEGABYTE;
const FILE_BYTES = 2000 * MEGABYTE;
const DISK_BYTES = 2 * FILE_BYTES;
// Its threads may keep several cores busy, so only the clock limits it.
const CORES = 64;
const DETAIL_CHARACTERS = 500;

/**
 * A run of one of Capstan's own Python programs. It gets `request` as JSON on standard input and
 * its inputs, read-only, in `$CAPSTAN_INPUTS`. It prints its reply as JSON, and may write files.
 */
export interface ProgramRun {
  name: 'read_file' | 'query';
  request: unknown;
  /** By file name, which the caller makes up. */
  inputs: Record<string, BlobRef>;
  seconds: number;
  memoryBytes: number;
  signal: AbortSignal;
}

export type ProgramResult =
  /** `outputs` are the files that it wrote, by name. They are in the store. */
  | { reply: unknown; outputs: Record<string, BlobRef> }
  | {
      failure: 'time' | 'memory' | 'output' | 'crashed' | 'stopped' | 'unavailable';
      detail: string;
    };

export interface ProgramRunner {
  runProgram(run: ProgramRun): Promise<ProgramResult>;
}

export function programOrder({
  name,
  request,
  inputs,
  seconds,
  memoryBytes,
}: ProgramRun): RunOrder {
  return {
    work: { kind: 'program', name, stdin: JSON.stringify(request) },
    files: Object.entries(inputs).map(([path, { hash, size }]) => ({
      path,
      hash,
      size,
      executable: false,
    })),
    limits: {
      seconds,
      cpuSeconds: Math.ceil(seconds * CORES),
      memoryBytes,
      processes: PROCESSES,
      fileBytes: FILE_BYTES,
      diskBytes: DISK_BYTES,
      outputBytes: REPLY_BYTES,
    },
    hosts: [],
  };
}

export function programResult({ report, written, notes }: RunOutcome): ProgramResult {
  const detail = (report.stderr.trim().split('\n').at(-1) ?? '')
    .slice(0, DETAIL_CHARACTERS)
    .toWellFormed();
  switch (report.ending) {
    case 'time':
    case 'cpu':
      return { failure: 'time', detail };
    case 'output':
    case 'disk':
      return { failure: 'output', detail };
    case 'memory':
    case 'stopped':
      return { failure: report.ending, detail };
    case 'refused':
      return { failure: 'unavailable', detail: report.refusals[0]?.reason ?? detail };
    case 'exited':
      break;
  }
  if (report.exitCode !== 0) return { failure: 'crashed', detail };
  if (notes.length > 0) return { failure: 'output', detail: notes.join(' ') };
  const outputs = Object.fromEntries(written.map(({ path, hash, size }) => [path, { hash, size }]));
  try {
    return { reply: JSON.parse(report.stdout), outputs };
  } catch {
    return { failure: 'crashed', detail: 'Its reply is not JSON.' };
  }
}
