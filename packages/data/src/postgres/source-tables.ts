import type { Column } from '@capstan/contracts';
import type { QueryProblem } from '../engine.ts';
import { inSession, type Bounds, type Source } from './session.ts';

export interface SourceTable {
  /** As a query must write it. */
  name: string;
  comment: string | null;
  /** With PostgreSQL's own names for their types. */
  columns: (Column & { comment: string | null })[];
}

const READABLE_TABLES = `
  SELECT c.oid::regclass::text AS name, obj_description(c.oid, 'pg_class') AS comment,
         json_agg(json_build_object(
           'name', a.attname, 'type', format_type(a.atttypid, a.atttypmod),
           'comment', col_description(c.oid, a.attnum)
         ) ORDER BY a.attnum) AS columns
  FROM pg_class c
  JOIN pg_namespace n ON n.oid = c.relnamespace
  JOIN pg_attribute a ON a.attrelid = c.oid AND a.attnum > 0 AND NOT a.attisdropped
  WHERE c.relkind IN ('r', 'p', 'v', 'm', 'f') AND NOT c.relispartition
    AND n.nspname !~ '^pg_' AND n.nspname <> 'information_schema'
    AND has_schema_privilege(n.oid, 'USAGE') AND has_column_privilege(c.oid, a.attnum, 'SELECT')
  GROUP BY c.oid ORDER BY 1`;

/** The tables and views that the source's user may read. */
export function sourceTables(
  source: Source,
  bounds: Bounds,
): Promise<SourceTable[] | QueryProblem> {
  return inSession(
    source,
    bounds,
    async (client) => (await client.query<SourceTable>(READABLE_TABLES)).rows,
  );
}
