import { z } from 'zod';
import { teamsSchema } from '../config/fields.ts';
import { readOptionsSchema, type Column } from '../workspace/files.ts';

export const datasetNameSchema = z
  .string()
  .regex(
    /^[a-z][a-z0-9_]{0,39}$/,
    "A dataset's name must be 1 to 40 lowercase letters, digits or underscores, starting with a letter",
  );

const teams = teamsSchema
  .unwrap()
  .refine((names) => !names.join('').includes('\0'), 'must not hold NUL');

/** What is left out stays as it is. */
export const datasetChangesSchema = z
  .strictObject({ description: z.string().max(500), teams })
  .partial();
export type DatasetChanges = z.infer<typeof datasetChangesSchema>;

/** As a query string, in which `teams` is given once for each team, or empty for everyone. */
export const publicationSchema = z.strictObject({
  ...readOptionsSchema.shape,
  ...datasetChangesSchema.shape,
  teams: z.preprocess((given) => [given].flat().filter((team) => team !== ''), teams).optional(),
});
export type Publication = z.output<typeof publicationSchema>;

export interface Dataset {
  name: string;
  description: string;
  /** Who may query it. With none, everyone may. */
  teams: string[];
  fileName: string;
  /** Without their values, which are only for those who may query it. */
  tables: { name: string; sheet?: string; rows: number; columns: Column[] }[];
  /** What was assumed, left out or found ambiguous when its file was read. */
  notes: string[];
  publishedAt: string;
}
