import { z } from 'zod';

export const turnStatusSchema = z.enum([
  'running',
  'paused',
  'completed',
  'partial',
  'failed',
  'cancelled',
]);
export type TurnStatus = z.infer<typeof turnStatusSchema>;

const messagePartSchema = z.object({
  kind: z.enum(['text', 'reasoning']),
  id: z.string(),
  text: z.string(),
  /** True until the model call that writes it has finished. */
  open: z.boolean(),
});
export type MessagePart = z.infer<typeof messagePartSchema>;

const toolPartSchema = z.object({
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
  /** The newest interrupt at which the call was parked. */
  interruptId: z.string().optional(),
});
export type ToolPart = z.infer<typeof toolPartSchema>;

const noticePartSchema = z.object({
  kind: z.literal('notice'),
  id: z.string(),
  code: z.string(),
  text: z.string(),
  interruptId: z.string().optional(),
});
export type NoticePart = z.infer<typeof noticePartSchema>;

export type TranscriptPart = MessagePart | ToolPart | NoticePart;

export const transcriptSchema = z.object({
  status: turnStatusSchema,
  runOpen: z.boolean(),
  parts: z.array(z.union([messagePartSchema, toolPartSchema, noticePartSchema])),
  /** Providers' own data, by the id of the message that it belongs to. */
  opaque: z.record(z.string(), z.string()),
  /** The answer of a turn that had an `answerSchema`. */
  value: z.unknown().optional(),
  error: z.object({ code: z.string(), message: z.string() }).optional(),
});
export type Transcript = z.infer<typeof transcriptSchema>;

/** An earlier message, and what came of it. */
export interface Exchange {
  message: string;
  transcript: Transcript;
}

export const EMPTY_TRANSCRIPT: Transcript = {
  status: 'running',
  runOpen: false,
  parts: [],
  opaque: {},
};

/** The turn's text: all that the model said to the person and did not withdraw. */
export function turnText(transcript: Transcript): string {
  return transcript.parts.map((part) => (part.kind === 'text' ? part.text : '')).join('');
}
