import type { DataSourceConfig } from '@capstan/contracts';
import { defineBuiltIn, failed, type BuiltIn } from '@capstan/tools';
import { z } from 'zod';
import type { Queries } from '../queries.ts';
import { describeOwn, describeRemote, writeTables, type Described } from './describe-schema.ts';
import { openSource, READ_ONLY } from './sql-tools.ts';

const NO_TABLES =
  'There are no tables yet. An uploaded CSV, Excel, JSON or Parquet file becomes one, and so does a large tabular result of a tool.';

/** `sources` are those that are open to the user. */
export function schemaTool(queries: Queries, sources: DataSourceConfig[]): BuiltIn {
  return defineBuiltIn({
    name: 'data__schema',
    description:
      "Lists the tables that data__query can read, with their columns, types and example values: this thread's files and tool results, and shared datasets. Also names the PostgreSQL sources.",
    hints: READ_ONLY,
    input: z.strictObject({
      source: z.string().nullish().describe('Lists the tables of this PostgreSQL source instead'),
      table: z.string().nullish().describe('Only this table'),
    }),
    async run({ source, table }, surroundings) {
      if (source) {
        const tables = await queries.tablesOf(openSource(source, sources), surroundings.signal);
        if ('problem' in tables) return failed(tables.problem);
        if (tables.length === 0) return `The source "${source}" has no tables that may be read.`;
        return writeTables(chosen(tables.map(describeRemote), table));
      }
      const { tables } = await queries.reach(surroundings);
      const own = tables.length > 0 && writeTables(chosen(tables.map(describeOwn), table));
      return [own || NO_TABLES, ...(table ? [] : sources.map(introduce))].join('\n\n');
    },
  });
}

function introduce({ name, description }: DataSourceConfig): string {
  return `PostgreSQL source "${name}"${description && ` (${description})`}: give it as \`source\` to list its tables or to query it.`;
}

function chosen(tables: Described[], wanted: string | null | undefined): Described[] {
  if (!wanted) return tables;
  const matches = tables.filter(({ name }) => bare(name) === bare(wanted));
  if (matches.length > 0) return matches;
  throw new Error(`There is no table named ${wanted}. Leave out \`table\` to list them all.`);
}

function bare(name: string): string {
  return name
    .replaceAll('"', '')
    .toLowerCase()
    .replace(/^public\./, '');
}
