import { z } from 'zod';
import { folderSchema } from '../http/thread-list.ts';
import { turnStatusSchema } from '../log/transcript.ts';
import { surfaceValuesSchema } from '../surfaces/surfaces.ts';

export const EXPORT_FORMAT = 'capstan.threads';
export const EXPORT_VERSION = 1;

export const exportQuerySchema = z.object({
  /** `json` has every branch, and can be imported. `markdown`, or `md`, has the current one. */
  format: z.enum(['json', 'markdown', 'md']).default('json'),
});
export type ExportQuery = z.output<typeof exportQuerySchema>;

const timeSchema = z.iso.datetime({ offset: true });

const exportedPartSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['text', 'reasoning']), text: z.string() }),
  z.object({ kind: z.literal('notice'), code: z.string(), text: z.string() }),
  z.object({
    kind: z.literal('tool'),
    name: z.string(),
    arguments: z.string(),
    status: z.enum(['done', 'failed', 'refused', 'unknown']),
    result: z.string().optional(),
    /** What the surfaces that it made or changed then showed, as lines of text. */
    shown: z.string().optional(),
  }),
]);
export type ExportedPart = z.infer<typeof exportedPartSchema>;

const exportedTurnSchema = z.object({
  id: z.string(),
  /** An earlier turn of the list. Turns with the same parent are branches. */
  parentId: z.string().nullable(),
  createdAt: timeSchema.optional(),
  message: z.string().min(1),
  /** The names of the files that came with the message. */
  files: z.array(z.string()).optional(),
  status: turnStatusSchema.default('completed'),
  answer: z.string(),
  /** All of the answer in order, if there is more to it than its text. */
  parts: z.array(exportedPartSchema).optional(),
  /** What the person set on surfaces before the next turn. */
  surfaceValues: z
    .array(z.object({ surfaceId: z.string(), values: surfaceValuesSchema.shape.values }))
    .optional(),
  error: z.object({ code: z.string(), message: z.string() }).optional(),
});
export type ExportedTurn = z.output<typeof exportedTurnSchema>;

export const exportedThreadSchema = z.object({
  id: z.string().optional(),
  title: z.string().default(''),
  /** The agent's name. */
  agent: z.string().optional(),
  pinned: z.boolean().default(false),
  archived: z.boolean().default(false),
  /** The name of the folder that it is filed in. */
  folder: folderSchema.shape.name.optional(),
  createdAt: timeSchema.optional(),
  updatedAt: timeSchema.optional(),
  /** The last turn of the branch on show. Without it, the last of the list. */
  headId: z.string().nullish(),
  turns: z.array(exportedTurnSchema),
});
export type ExportedThread = z.output<typeof exportedThreadSchema>;

export interface ThreadExport {
  format: typeof EXPORT_FORMAT;
  version: typeof EXPORT_VERSION;
  threads: ExportedThread[];
}
