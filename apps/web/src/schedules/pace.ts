import type { ScheduleRun } from '@capstan/client';

const BUSY_MS = 1500;
const IDLE_MS = 5000;

/** How often a page that shows these runs asks again. A new one may begin at any time. */
export function paceOf(runs: (ScheduleRun | null)[] = []): number {
  return runs.some((run) => run?.status === 'running') ? BUSY_MS : IDLE_MS;
}
