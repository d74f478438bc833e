import { z } from 'zod';
import { nameSchema } from '../config/fields.ts';

export const dataSourceSchema = z.strictObject({ name: nameSchema });
export type DataSourceConfig = z.output<typeof dataSourceSchema>;

export const savedQuerySchema = z.strictObject({ name: nameSchema });
export type SavedQueryConfig = z.output<typeof savedQuerySchema>;
