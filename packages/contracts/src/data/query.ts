import { z } from 'zod';
import { columnSchema } from '../workspace/files.ts';

/** Dates, and numbers that a double would change, are text. */
const valueSchema = z.union([z.string(), z.number(), z.boolean(), z.null()]);
export type SqlValue = z.infer<typeof valueSchema>;

export const parameterTypeSchema = z.enum(['text', 'integer', 'number', 'boolean', 'date']);
export type ParameterType = z.infer<typeof parameterTypeSchema>;

export const parameterValueSchemas = {
  text: z.string(),
  integer: z.int(),
  number: z.number(),
  boolean: z.boolean(),
  date: z.iso.date('must be a date such as 2027-01-31'),
} satisfies Record<ParameterType, z.ZodType>;

export const queryResultSchema = z.object({
  columns: z.array(columnSchema),
  rows: z.array(z.array(valueSchema)),
  /** Whether there were more rows than these. */
  truncated: z.boolean(),
});
export type QueryResult = z.infer<typeof queryResultSchema>;

/** Those tables whose names are in the SQL, in any role. It can read no others. */
export function tablesNamedIn<Table extends { name: string }>(
  sql: string,
  tables: Table[],
): Table[] {
  const words = new Set(sql.toLowerCase().match(/\w+/g));
  return tables.filter(({ name }) =>
    (name.toLowerCase().match(/\w+/g) ?? []).every((word) => words.has(word)),
  );
}
