import {
  parameterValueSchemas,
  type QueryParameter,
  type SavedQueryCheck,
  type SavedQueryConfig,
  type SqlValue,
} from '@capstan/contracts';
import { defineBuiltIn, type BuiltIn } from '@capstan/tools';
import { z } from 'zod';
import type { Parameters, QueryProblem } from '../engine.ts';
import type { Queries } from '../queries.ts';
import { MAX_ROWS, toolResultOf } from './query-result.ts';
import { READ_ONLY } from './sql-tools.ts';

export function savedQueryTool(queries: Queries, saved: SavedQueryConfig): BuiltIn {
  const { name, description, sql, source, parameters } = saved;
  return defineBuiltIn({
    name: `data__${name}`,
    description,
    hints: READ_ONLY,
    input: z.strictObject(
      Object.fromEntries(parameters.map((parameter) => [parameter.name, schemaOf(parameter)])),
    ),
    async run(args, { user, permissions, signal }) {
      // Without the thread, so that no upload can stand in for a dataset.
      const over = source
        ? { source }
        : { tables: (await queries.reach({ user, permissions })).tables };
      const query = { sql, over, parameters: bind(parameters, args), maxRows: MAX_ROWS, signal };
      return toolResultOf(await queries.run(query));
    },
  });
}

/** Has the engine check it, as it would be run with its defaults. */
export async function checkSavedQuery(
  queries: Queries,
  { query: { sql, parameters }, over }: SavedQueryCheck,
  signal: AbortSignal,
): Promise<QueryProblem | undefined> {
  const query = { sql, over, parameters: bind(parameters, {}), signal };
  const reply = await queries.inspect('validate', query);
  if ('problem' in reply) return reply;
  const inSql = new Set(reply.parameters.map((name) => name.toLowerCase()));
  const unused = parameters.find(({ name }) => !inSql.has(name))?.name;
  return unused === undefined
    ? undefined
    : {
        problem: `The SQL does not use the parameter "${unused}". Write $${unused}, in no quotes.`,
      };
}

function schemaOf(parameter: QueryParameter): z.ZodType<SqlValue | undefined> {
  const { type, description, optional, default: fallback } = parameter;
  const value = parameterValueSchemas[type];
  const schema = optional || fallback !== undefined ? value.nullish() : value;
  return schema.meta({
    ...(description && { description }),
    ...(fallback !== undefined && { default: fallback }),
  });
}

function bind(
  parameters: QueryParameter[],
  args: Record<string, SqlValue | undefined>,
): Parameters {
  const given = new Map(Object.entries(args));
  return Object.fromEntries(
    parameters.map(({ name, type, default: fallback }) => [
      name,
      { type, value: given.get(name) ?? fallback ?? null },
    ]),
  );
}
