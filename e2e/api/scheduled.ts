import { isRunOver, type NewSchedule, type Schedule, type ScheduleRun } from '@capstan/contracts';
import { until, type ReceivedRequest } from '@capstan/testkit';
import type { World } from './world.ts';

const DISTANT_MONTH = ((new Date().getUTCMonth() + 6) % 12) + 1;

/** It is not due for half a year, whenever the tests run. */
export const FAR_OFF = { kind: 'cron', expression: `0 9 1 ${DISTANT_MONTH} *` } as const;

/** A schedule that runs only when a test wants it to. */
export function scheduleOf(
  person: World,
  settings: Pick<NewSchedule, 'agent' | 'prompt'> & Partial<NewSchedule>,
): Promise<Schedule> {
  return person.client.schedules.create({
    name: 'Digest',
    cadence: FAR_OFF,
    timeZone: 'Europe/Berlin',
    ...settings,
  });
}

/** Waits for a run to end, or else to reach the given status. */
export async function runReaching(
  person: World,
  { scheduleId, id }: ScheduleRun,
  status?: ScheduleRun['status'],
): Promise<ScheduleRun> {
  const read = (): Promise<ScheduleRun> => person.client.schedules.getRun(scheduleId, id);
  await until(`a run that is ${status ?? 'over'}`, async () => {
    const run = await read();
    return isRunOver(run) || run.status === status;
  });
  return read();
}

export async function runToEnd(person: World, { id }: Schedule): Promise<ScheduleRun> {
  return runReaching(person, await person.client.schedules.runNow(id));
}

/** All that a model was told. */
export function wordsOf({ body }: ReceivedRequest): string {
  return JSON.stringify(body.messages);
}
