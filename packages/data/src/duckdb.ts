import { clip, columnSchema, MEGABYTE, tablesNamedIn, type TableFile } from '@capstan/contracts';
import type { ProgramResult, ProgramRunner } from '@capstan/workspace';
import { z } from 'zod';
import {
  MAX_RESULT_BYTES,
  STOPPED,
  tooSlow,
  type EngineReply,
  type EngineRequest,
  type QueryProblem,
} from './engine.ts';

// For Python, and for what DuckDB allocates without counting it.
const OVERHEAD_MB = 256;
const LISTS_TABLES = /\b(?:show|information_schema|(?:duckdb|sqlite|pg)_\w+)\b/i;

const replySchema = z.union([
  z.object({
    columns: z.array(columnSchema),
    rows: z.array(z.array(z.string().nullable())),
    truncated: z.boolean(),
    used: z.array(z.string()),
    parameters: z.array(z.string()),
    plan: z.string().optional(),
  }),
  z.object({ error: z.enum(['sql', 'table', 'outside', 'memory']), message: z.string() }),
]);

/** Runs SQL over Parquet files, in the sandbox. */
export class DuckDb {
  readonly #runner: ProgramRunner;
  readonly #memoryMb: number;

  constructor(runner: ProgramRunner, memoryMb: number) {
    this.#runner = runner;
    this.#memoryMb = memoryMb;
  }

  async ask(
    tables: TableFile[],
    { seconds, signal, ...request }: EngineRequest,
  ): Promise<EngineReply | QueryProblem> {
    // A sandbox may have to fetch each file that it is given.
    const given = LISTS_TABLES.test(request.sql) ? tables : tablesNamedIn(request.sql, tables);
    const result = await this.#runner.runProgram({
      name: 'query',
      request: {
        ...request,
        tables: Object.fromEntries(given.map(({ name }, index) => [name, fileName(index)])),
        maxBytes: MAX_RESULT_BYTES,
        memoryBytes: this.#memoryMb * MEGABYTE,
      },
      inputs: Object.fromEntries(
        given.map(({ hash, size }, index) => [fileName(index), { hash, size }]),
      ),
      seconds,
      memoryBytes: (this.#memoryMb + OVERHEAD_MB) * MEGABYTE,
      signal,
    });
    if ('failure' in result) return this.#problemOf(result, seconds);

    const reply = replySchema.parse(result.reply);
    if (!('error' in reply)) return reply;
    switch (reply.error) {
      case 'sql':
        return { problem: reply.message };
      case 'table':
        return { problem: `${reply.message} ${choiceOf(tables)}` };
      case 'outside':
        return { problem: `SQL cannot reach files or the network. ${choiceOf(tables)}` };
      case 'memory':
        return this.#tooHungry();
    }
  }

  #problemOf(
    { failure, detail }: Extract<ProgramResult, { failure: string }>,
    seconds: number,
  ): QueryProblem {
    switch (failure) {
      case 'time':
        return tooSlow(seconds);
      case 'memory':
        return this.#tooHungry();
      case 'output':
        return { problem: 'The result is too large. Select fewer columns or rows.' };
      case 'crashed':
        return { problem: `DuckDB crashed on this query. Try writing it another way. ${detail}` };
      case 'stopped':
        return STOPPED;
      case 'unavailable':
        return { problem: detail, unavailable: true };
    }
  }

  #tooHungry(): QueryProblem {
    return {
      problem: `The query needs more than its memory limit of ${this.#memoryMb} MB. Filter or aggregate before joining and sorting, and select fewer columns.`,
    };
  }
}

function fileName(index: number): string {
  return `table-${index}.parquet`;
}

function choiceOf(tables: TableFile[]): string {
  return tables.length > 0
    ? `The tables are: ${clip(tables.map(({ name }) => name).join(', '), 1000)}.`
    : 'There are no tables to query here.';
}
