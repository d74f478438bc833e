import { z } from 'zod';
import { columnSchema } from '../workspace/files.ts';

/** Dates, and numbers that a double would change, are text. */
const valueSchema = z.union([z.string(), z.number(), z.boolean(), z.null()]);
export type SqlValue = z.infer<typeof valueSchema>;

export const parameterTypeSchema = z.enum(['text', 'integer', 'number', 'boolean', 'date']);
export type ParameterType = z.infer<typeof parameterTypeSchema>;

export const queryResultSchema = z.object({
  columns: z.array(columnSchema),
  rows: z.array(z.array(valueSchema)),
  /** Whether there were more rows than these. */
  truncated: z.boolean(),
});
export type QueryResult = z.infer<typeof queryResultSchema>;
