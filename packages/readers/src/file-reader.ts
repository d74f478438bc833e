import { readingSchema, type BlobRef, type ReadFile, type ReadOptions } from '@capstan/contracts';
import type { ProgramResult, ProgramRunner } from '@capstan/workspace';
import { z } from 'zod';

const SECONDS = 180;
const MEMORY_BYTES = 2048 * 1024 * 1024;
const INPUT = 'file';

export type ReadOutcome =
  | ReadFile
  /** `explosive` is an archive that unpacks to too much. `unavailable` may work later. */
  | { refusal: 'explosive' | 'unavailable'; detail: string };

const replySchema = z.union([
  z.object({ reading: readingSchema, parts: z.array(z.string()) }),
  z.object({ refusal: z.literal('explosive'), detail: z.string() }),
]);

/** Finds what a file holds. Its bytes are parsed only in the sandbox, away from credentials. */
export class FileReader {
  readonly #runner: ProgramRunner;

  constructor(runner: ProgramRunner) {
    this.#runner = runner;
  }

  async read(
    { path, hash, size }: BlobRef & { path: string },
    options: ReadOptions,
    signal: AbortSignal,
  ): Promise<ReadOutcome> {
    const result = await this.#runner.runProgram({
      name: 'read_file',
      request: { input: INPUT, path, options },
      inputs: { [INPUT]: { hash, size } },
      seconds: SECONDS,
      memoryBytes: MEMORY_BYTES,
      signal,
    });
    if ('failure' in result) return outcomeOfFailure(result);

    const { data: reply } = replySchema.safeParse(result.reply);
    if (!reply) return unreadable('The reader gave an answer that makes no sense.');
    if ('refusal' in reply) return reply;
    const parts = reply.parts.flatMap((name) => result.outputs[name] ?? []);
    return parts.length === reply.parts.length
      ? { reading: reply.reading, parts }
      : unreadable('What was read from it could not be kept.');
  }
}

function outcomeOfFailure({
  failure,
  detail,
}: Extract<ProgramResult, { failure: string }>): ReadOutcome {
  switch (failure) {
    case 'stopped':
    case 'unavailable':
      return { refusal: 'unavailable', detail };
    case 'time':
      return unreadable(`Reading it takes more than ${SECONDS} seconds.`);
    case 'memory':
      return unreadable(`Reading it takes more than ${MEMORY_BYTES / 1024 ** 3} GB of memory.`);
    case 'output':
      return unreadable('What it holds is too large to keep.');
    case 'crashed':
      return unreadable(`The reader crashed on it, so it may be damaged. ${detail}`.trim());
  }
}

function unreadable(reason: string): ReadFile {
  return { reading: { kind: 'unreadable', reason }, parts: [] };
}
