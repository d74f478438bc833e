import type { BlobRef } from '@capstan/contracts';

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

export class Sandboxes implements ProgramRunner {
  async runProgram(_run: ProgramRun): Promise<ProgramResult> {
    return { failure: 'unavailable', detail: 'No sandbox service answered.' };
  }
}
