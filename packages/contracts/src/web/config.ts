import { z } from 'zod';

export const webToolSchema = z.strictObject({
  name: z.enum(['fetch', 'search']),
  enabled: z.boolean().default(true),
});
export type WebToolConfig = z.output<typeof webToolSchema>;
