import { z } from 'zod';

export const MESSAGE_AGENT = 'message_agent';

/** What one agent asks of another, part by part. */
export interface HopEnvelope {
  task: string;
  /** The limits on the task. */
  constraints: string;
  /** The kind of answer that is wanted. */
  expecting: string;
}

/** Why a handoff was refused. An agent that the person cannot see is `unknown_agent`. */
export const handoffRefusalSchema = z.enum([
  'switched_off',
  'unknown_agent',
  'ambiguous_agent',
  'not_granted',
  'too_deep',
  'too_many',
  'follow_up',
  'invalid_arguments',
  'unavailable',
]);
export type HandoffRefusal = z.infer<typeof handoffRefusalSchema>;

export const handoffCardSchema = z.object({
  kind: z.literal('handoff'),
  hopId: z.string(),
  to: z.object({ id: z.string(), name: z.string() }),
  /** The turn had already asked the same, so this call made no hop of its own. */
  repeated: z.boolean(),
});

export const handoffRefusedCardSchema = z.object({
  kind: z.literal('handoff_refused'),
  reason: handoffRefusalSchema,
});
