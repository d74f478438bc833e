import type { DataSourceConfig, ToolHints } from '@capstan/contracts';
import { defineBuiltIn, failed, type BuiltIn, type Surroundings } from '@capstan/tools';
import { z } from 'zod';
import type { Queries, Query } from '../queries.ts';
import { MAX_ROWS, toolResultOf } from './query-result.ts';

export const READ_ONLY: ToolHints = { readOnlyHint: true, openWorldHint: false };

const input = z.strictObject({
  sql: z.string().min(1).max(100_000).describe('One SELECT'),
  source: z
    .string()
    .nullish()
    .describe('A PostgreSQL source that data__schema names. Leave it out for all other tables'),
});

/** `sources` are those that are open to the user. */
export function sqlTools(queries: Queries, sources: DataSourceConfig[]): BuiltIn[] {
  async function queryOf(
    { sql, source }: z.infer<typeof input>,
    surroundings: Surroundings,
  ): Promise<Query> {
    const over = source
      ? openSource(source, sources)
      : { tables: (await queries.reach(surroundings)).tables };
    return { sql, over, maxRows: MAX_ROWS, signal: surroundings.signal };
  }

  return [
    defineBuiltIn({
      name: 'data__query',
      description: `Runs one read-only SELECT over the tables that data__schema lists, in DuckDB's dialect, or in PostgreSQL's for a source. Write names in double quotes. It returns up to ${MAX_ROWS} rows, so compute totals in SQL.`,
      hints: READ_ONLY,
      input,
      run: async (args, surroundings) =>
        toolResultOf(await queries.run(await queryOf(args, surroundings))),
    }),
    defineBuiltIn({
      name: 'data__validate',
      description:
        "Checks a query's syntax, names and types without running it, and tells which columns it would return.",
      hints: READ_ONLY,
      input,
      async run(args, surroundings) {
        const reply = await queries.inspect('validate', await queryOf(args, surroundings));
        if ('problem' in reply) return failed(reply.problem);
        const columns = reply.columns.map(({ name, type }) => `${JSON.stringify(name)} ${type}`);
        return `The query is valid. Its columns are: ${columns.join(', ')}.`;
      },
    }),
    defineBuiltIn({
      name: 'data__explain',
      description: 'Shows the plan of a query, with estimated numbers of rows, without running it.',
      hints: READ_ONLY,
      input,
      async run(args, surroundings) {
        const reply = await queries.inspect('explain', await queryOf(args, surroundings));
        return 'problem' in reply ? failed(reply.problem) : (reply.plan ?? '');
      },
    }),
  ];
}

/** Throws alike for a source that is closed to the user and for one that does not exist. */
export function openSource(source: string, sources: DataSourceConfig[]): { source: string } {
  const names = sources.map(({ name }) => name);
  if (names.includes(source)) return { source };
  const choice = names.length > 0 ? `The sources are: ${names.join(', ')}. ` : '';
  throw new Error(
    `There is no data source named "${source}". ${choice}Leave out \`source\` for files and datasets.`,
  );
}
