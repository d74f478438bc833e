import { z } from 'zod';
import { parameterTypeSchema } from '../data/query.ts';

const identifierSchema = z
  .string()
  .regex(
    /^[A-Za-z][A-Za-z0-9_]{0,63}$/,
    'must be 1 to 64 letters, digits or underscores, starting with a letter',
  );

export const reportTitleSchema = z.string().trim().min(1).max(200);

export const inputValueSchema = z.union([z.string().max(1000), z.number(), z.boolean()]);
export type InputValue = z.infer<typeof inputValueSchema>;

const inputSchema = z.strictObject({
  name: identifierSchema.describe('Queries write it as $name'),
  label: z.string().max(100).optional(),
  type: parameterTypeSchema,
  default: inputValueSchema.describe('A date is written 2027-01-31'),
  options: z.array(inputValueSchema).min(1).max(200).optional().describe('The only values allowed'),
});
export type ReportInput = z.infer<typeof inputSchema>;

const querySchema = z.strictObject({
  name: identifierSchema,
  sql: z.string().min(1).max(20_000).describe('One SELECT, as for data__query'),
  source: z.string().max(64).optional().describe('A PostgreSQL source, in place of the tables'),
});
export type ReportQuery = z.infer<typeof querySchema>;

const column = z.string().min(1).max(500);
const title = z.string().max(200).optional();
const query = z.string().max(64).describe("One of the report's queries, by name");
const value = column.describe('A numeric column');
const axes = {
  x: column.describe('A column with a different value in each row'),
  y: z.array(column).min(1).max(8).describe('Numeric columns, one for each series'),
};

const panelSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('table'), title, query }),
  z
    .strictObject({
      type: z.literal('count'),
      title,
      query,
      value,
      unit: z.string().max(20).optional(),
    })
    .describe('One figure, from a query with one row'),
  z.strictObject({
    type: z.literal('bar'),
    title,
    query,
    ...axes,
    stacked: z.boolean().optional(),
  }),
  z.strictObject({ type: z.literal('line'), title, query, ...axes }),
  z.strictObject({ type: z.literal('pie'), title, query, label: column, value }),
  z.strictObject({ type: z.literal('markdown'), title, text: z.string().max(20_000) }),
]);
export type Panel = z.infer<typeof panelSchema>;
export type DataPanel = Exclude<Panel, { type: 'markdown' }>;

const description = z.string().max(1000);
const inputs = z.array(inputSchema).max(12);
const queries = z.array(querySchema).max(20);
const rows = z
  .array(z.strictObject({ panels: z.array(panelSchema).max(4).describe('Shown side by side') }))
  .max(30);

/** Only the shape. Whether its parts fit each other and the data is checked when it is saved. */
export const reportDefinitionSchema = z.strictObject({
  title: reportTitleSchema,
  description: description.default(''),
  inputs: inputs.default([]),
  queries: queries.default([]),
  rows,
});
export type ReportDefinition = z.output<typeof reportDefinitionSchema>;
export type ReportDraft = z.input<typeof reportDefinitionSchema>;

/** Each part that is given replaces the whole of that part. */
export const reportChangesSchema = z
  .strictObject({ title: reportTitleSchema, description, inputs, queries, rows })
  .partial();
export type ReportChanges = z.infer<typeof reportChangesSchema>;
