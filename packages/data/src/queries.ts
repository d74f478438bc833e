import type { ParameterType, QueryResult, SqlValue, StoredTable } from '@capstan/contracts';
import type { Principal } from '@capstan/tools';

export interface Query {
  sql: string;
  /** Each is written `$name` in the SQL. */
  parameters?: Record<string, { type: ParameterType; value: SqlValue }>;
  /** The tables that DuckDB gets, or the name of a PostgreSQL source. The caller has checked the rights. */
  over: { tables: StoredTable[] } | { source: string };
  maxRows: number;
  signal: AbortSignal;
}

/** A sentence that a model can act on. With `unavailable`, the query itself may be fine. */
export interface QueryProblem {
  problem: string;
  unavailable?: true;
}

/** What someone may query. No two tables have the same name. */
export interface Reach {
  tables: (StoredTable & { dataset?: string })[];
  sources: string[];
}

export class Queries {
  async reach(_principal: Principal): Promise<Reach> {
    return { tables: [], sources: [] };
  }

  /** `used` names the tables that the query read. */
  async run(_query: Query): Promise<(QueryResult & { used: string[] }) | QueryProblem> {
    return { problem: 'No sandbox service answered.', unavailable: true };
  }
}
