import { z } from 'zod';
import type { Envelope } from '../messaging/envelope.ts';
import { procedure } from '../messaging/nats.ts';

/** What a Temporal Schedule starts on `TURNS_QUEUE`, with an `Envelope<{ scheduleId }>`. */
export const SCHEDULED_RUN_WORKFLOW = 'scheduledRun';

const firingSchema = z.object({ scheduleId: z.uuid(), dueAt: z.iso.datetime() });
/** One of the times at which a schedule is due. */
export type Firing = z.infer<typeof firingSchema>;

/** Put a firing on record, and begin its run unless that is skipped. A repeat changes nothing. */
export const FIRE_SCHEDULE = procedure('admission.fire-schedule', firingSchema, z.literal(true));

export interface RunActivities {
  fireSchedule(firing: Envelope<Firing>): Promise<void>;
}
