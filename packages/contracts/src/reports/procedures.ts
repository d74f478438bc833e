import { z } from 'zod';
import { procedure } from '../messaging/nats.ts';
import { blobRefSchema } from '../workspace/files.ts';
import { reportDefinitionSchema } from './definition.ts';
import { reportRunSchema, reportUpdateSchema, versionSchema } from './report.ts';

/** The work on reports that runs queries, which only a gateway can do. */
export const reportTaskSchema = z.discriminatedUnion('task', [
  z.object({ task: z.literal('create'), key: z.string(), definition: reportDefinitionSchema }),
  z.object({
    task: z.literal('update'),
    key: z.string(),
    id: z.string(),
    update: reportUpdateSchema.omit({ threadId: true }),
  }),
  z.object({ task: z.literal('restore'), key: z.string(), id: z.string(), version: versionSchema }),
  z.object({
    task: z.literal('clone'),
    key: z.string(),
    id: z.string(),
    title: z.string().optional(),
  }),
  z.object({
    task: z.literal('run'),
    id: z.string(),
    query: z.string(),
    run: reportRunSchema,
    maxRows: z.int(),
  }),
]);
export type ReportTask = z.infer<typeof reportTaskSchema>;

/** JSON, which goes by way of the store if it is too large for NATS. */
const parcelSchema = z.union([z.string(), blobRefSchema]);
export type Parcel = z.infer<typeof parcelSchema>;

const reportRequestSchema = z.object({
  userId: z.uuid(),
  /** The caller's credential may allow less than their role does. This grants nothing. */
  ceiling: z.array(z.string()),
  threadId: z.uuid().optional(),
  task: parcelSchema,
});
export type ReportRequest = z.infer<typeof reportRequestSchema>;

export const WORK_ON_REPORT = procedure(
  'gateway.work-on-report',
  reportRequestSchema,
  parcelSchema,
);
export const WORK_ON_REPORT_MS = 120_000;
