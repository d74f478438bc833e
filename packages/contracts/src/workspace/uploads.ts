import { z } from 'zod';
import { procedure } from '../messaging/nats.ts';
import { blobRefSchema, readOptionsSchema } from './files.ts';

const readUploadSchema = z.object({
  file: blobRefSchema.extend({ path: z.string() }),
  options: readOptionsSchema,
});
export type ReadUpload = z.infer<typeof readUploadSchema>;

const uploadReadSchema = z.union([
  /** The `ReadFile`, as JSON in the store: that of a wide workbook is too large for NATS. */
  z.object({ read: blobRefSchema }),
  z.object({ refusal: z.enum(['explosive', 'unavailable']), detail: z.string() }),
]);
export type UploadRead = z.infer<typeof uploadReadSchema>;

export const READ_UPLOAD = procedure('gateway.read-upload', readUploadSchema, uploadReadSchema);

/** How long the reading of one upload may take, with its wait for a sandbox. */
export const READ_UPLOAD_MS = 240_000;
