import { z } from 'zod';
import { cadenceSchema, timeZoneSchema } from './cadence.ts';

const proposingCallSchema = z.object({
  tool: z.literal('schedules__propose'),
  args: z.object({ cadence: cadenceSchema, timeZone: timeZoneSchema }),
});

export type ProposedTiming = z.infer<typeof proposingCallSchema>['args'];

/** When the schedule would run, if this call proposes one. */
export function proposedTiming(call: { tool: string; args: unknown }): ProposedTiming | undefined {
  return proposingCallSchema.safeParse(call).data?.args;
}
