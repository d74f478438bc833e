import { z } from 'zod';

export const dataSettings = {
  CAPSTAN_QUERY_SECONDS: z.coerce
    .number()
    .min(1)
    .max(240)
    .default(30)
    .describe('How long one SQL query may run.'),
  CAPSTAN_QUERY_MEMORY_MB: z.coerce
    .number()
    .int()
    .min(64)
    .max(1_000_000)
    .default(1024)
    .describe('How much memory DuckDB may use for one query.'),
};
