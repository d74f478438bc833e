import { z } from 'zod';
import { nameSchema } from '../config/fields.ts';

export const spaceSchema = z.strictObject({ name: nameSchema });
export type SpaceConfig = z.output<typeof spaceSchema>;
