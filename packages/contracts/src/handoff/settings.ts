import { z } from 'zod';

export const handoffSettings = {
  CAPSTAN_HANDOFF_MAX_DEPTH: z.coerce
    .number()
    .int()
    .min(0)
    .max(10)
    .default(1)
    .describe('How many handoffs deep a chain may go. 0 switches handoffs off.'),
  CAPSTAN_HANDOFF_MAX_PER_TURN: z.coerce
    .number()
    .int()
    .min(0)
    .max(100)
    .default(3)
    .describe('How many handoffs one turn may make. 0 switches handoffs off.'),
  CAPSTAN_HANDOFF_SECONDS: z.coerce
    .number()
    .positive()
    .max(604_800)
    .default(1800)
    .describe("A handoff's deadline. Queueing counts, and waiting for the person does not."),
};

type HandoffCaps = Record<'CAPSTAN_HANDOFF_MAX_DEPTH' | 'CAPSTAN_HANDOFF_MAX_PER_TURN', number>;

export function handoffsAreOn(settings: HandoffCaps): boolean {
  return settings.CAPSTAN_HANDOFF_MAX_DEPTH > 0 && settings.CAPSTAN_HANDOFF_MAX_PER_TURN > 0;
}
