import type { Column, ParameterType, SqlValue } from '@capstan/contracts';

/** The most that the values of one result may hold together. */
export const MAX_RESULT_BYTES = 4 * 1024 * 1024;

export type Parameters = Record<string, { type: ParameterType; value: SqlValue }>;

/** What DuckDB and PostgreSQL are both asked. `validate` and `explain` return no rows. */
export interface EngineRequest {
  mode: 'run' | 'validate' | 'explain';
  sql: string;
  parameters: Parameters;
  maxRows: number;
  seconds: number;
  signal: AbortSignal;
}

export interface EngineReply {
  /** With DuckDB's names for their types. */
  columns: Column[];
  /** Each value as its engine writes it, which loses nothing. */
  rows: (string | null)[][];
  truncated: boolean;
  /** The names of the tables that it read. */
  used: string[];
  /** The names of the parameters that the SQL has. */
  parameters: string[];
  plan?: string;
}

/** A sentence that a model can act on. With `unavailable`, the query itself may be fine. */
export interface QueryProblem {
  problem: string;
  unavailable?: true;
}

export const STOPPED: QueryProblem = { problem: 'The query was stopped.', unavailable: true };

export const TOO_LARGE: QueryProblem = {
  problem: `One row of the result is larger than ${MAX_RESULT_BYTES / 2 ** 20} MB. Select fewer columns, or part of a long text with left().`,
};

export function tooSlow(seconds: number): QueryProblem {
  return {
    problem: `The query ran past its time limit of ${seconds} s. Filter earlier, and check that every join has a condition.`,
  };
}
