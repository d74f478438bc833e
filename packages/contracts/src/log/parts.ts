import { z } from 'zod';
import { toolCardSchema } from '../journal/tool-card.ts';
import { fileRefSchema } from '../workspace/files.ts';

const messagePartSchema = z.object({
  kind: z.enum(['text', 'reasoning']),
  id: z.string(),
  text: z.string(),
  /** True until the model call that writes it has finished. */
  open: z.boolean(),
});
export type MessagePart = z.infer<typeof messagePartSchema>;

const callSchema = z.object({
  kind: z.literal('tool'),
  id: z.string(),
  /** The message in which the model asked for the call. */
  messageId: z.string(),
  /** The call's key in the journal. */
  key: z.string().optional(),
  name: z.string(),
  arguments: z.string(),
  status: z.enum(['running', 'waiting', 'done', 'failed', 'refused', 'unknown']),
  result: z.string().optional(),
  /** The result is an earlier try's, and the tool did not run again. */
  reused: z.literal(true).optional(),
  card: toolCardSchema.optional(),
  /** The files that the call made or changed. */
  files: z.array(fileRefSchema).optional(),
  /** The newest interrupt at which the call was parked. */
  interruptId: z.string().optional(),
});

const noticePartSchema = z.object({
  kind: z.literal('notice'),
  id: z.string(),
  code: z.string(),
  text: z.string(),
  interruptId: z.string().optional(),
});
export type NoticePart = z.infer<typeof noticePartSchema>;

const subagentSchema = z.object({
  /** The `subagentRunId` of its events: the key of the call that delegated to it. */
  runId: z.string(),
  /** Whether its segment of the current run has yet to be closed. */
  open: z.boolean(),
  parts: z.array(z.union([messagePartSchema, callSchema, noticePartSchema])),
});
export type Subagent = z.infer<typeof subagentSchema>;

const toolPartSchema = callSchema.extend({ subagent: subagentSchema.optional() });
export type ToolPart = z.infer<typeof toolPartSchema>;

export const partSchema = z.union([messagePartSchema, toolPartSchema, noticePartSchema]);
export type TranscriptPart = MessagePart | ToolPart | NoticePart;
