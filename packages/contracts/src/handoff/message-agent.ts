import { z } from 'zod';
import { topic } from '../messaging/nats.ts';
import type { AgentRef } from '../roster/agent.ts';

export const MESSAGE_AGENT = 'message_agent';

/** What one agent asks of another, part by part. */
export interface HopEnvelope {
  task: string;
  /** The limits on the task. */
  constraints: string;
  /** The kind of answer that is wanted. */
  expecting: string;
}

/** What a hop's row keeps of its ask: the envelope, and the two agents as they were named. */
export interface HopAsk extends HopEnvelope {
  from: AgentRef;
  to: AgentRef;
}

/** Says that a hop waits to be delivered. */
export const HOP_RECORDED = topic(
  'hop-recorded',
  z.object({ hopId: z.uuid(), askingTurnId: z.uuid() }),
);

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
