import { z } from 'zod';
import { storedSecretSchema } from '../config/secret.ts';
import { procedure } from '../messaging/nats.ts';
import { blobRefSchema } from '../workspace/files.ts';
import { savedQuerySchema } from './config.ts';

const sourceLoginSchema = z.object({
  name: z.string(),
  url: z.string(),
  password: storedSecretSchema.optional(),
});
export type SourceLogin = z.infer<typeof sourceLoginSchema>;

const tableFileSchema = blobRefSchema.extend({ name: z.string() });
export type TableFile = z.infer<typeof tableFileSchema>;

const queryProblemSchema = z.object({
  problem: z.string(),
  unavailable: z.literal(true).optional(),
});

// Both carry what is about to be stored, which the gateway could not look up yet.
const savedQueryCheckSchema = z.object({
  query: savedQuerySchema,
  over: z.union([
    z.object({ tables: z.array(tableFileSchema) }),
    z.object({ login: sourceLoginSchema }),
  ]),
});
export type SavedQueryCheck = z.infer<typeof savedQueryCheckSchema>;

export const CHECK_SAVED_QUERY = procedure(
  'gateway.check-saved-query',
  savedQueryCheckSchema,
  z.union([queryProblemSchema, z.object({ ok: z.literal(true) })]),
);

const sourceReportSchema = z.discriminatedUnion('ok', [
  /** `tables` counts the tables and views that its user may read. */
  z.object({ ok: z.literal(true), tables: z.int() }),
  z.object({ ok: z.literal(false), problem: z.string() }),
]);
export type SourceReport = z.infer<typeof sourceReportSchema>;

export const TEST_SOURCE = procedure('gateway.test-source', sourceLoginSchema, sourceReportSchema);

/** How long the gateway works on either of these. */
export const DATA_CHECK_MS = 20_000;
