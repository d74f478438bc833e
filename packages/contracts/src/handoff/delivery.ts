import { z } from 'zod';
import type { Envelope } from '../messaging/envelope.ts';
import { procedure } from '../messaging/nats.ts';

const handoffIdSchema = z.object({ askingTurnId: z.uuid() });
/** A handoff is all the hops of one asking turn, with their follow-up. */
export type HandoffId = z.infer<typeof handoffIdSchema>;

/** Do what is due for a handoff: deliver or end its hops, or admit its follow-up. A repeat is harmless. */
export const ADVANCE_HANDOFF = procedure(
  'admission.advance-handoff',
  handoffIdSchema,
  z.literal(true),
);

/** Runs on `TURNS_QUEUE`, with an `Envelope<HandoffId>`. */
export const HANDOFF_WORKFLOW = 'handoff';

export function handoffWorkflowId({ askingTurnId }: HandoffId): string {
  return `turn/${askingTurnId}/handoff`;
}

export interface HandoffActivities {
  advanceHandoff(handoff: Envelope<HandoffId>): Promise<void>;
}
