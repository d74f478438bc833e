import { MONTHS, type CalendarSpec, type ScheduleSpec } from '@temporalio/client';
import { MINUTE_MS, nextTimes, steadyPaceMs, type Timing } from '../times/times.ts';

const TIMES_LISTED = 30;
const DAY_MS = 86_400_000;
// Temporal refuses a year that is far off.
const HORIZON_MS = 400 * DAY_MS;

export interface AlarmPlan {
  spec: ScheduleSpec;
  /** When to plan again, which is well before the listed times run out. */
  renewAt: Date;
}

/**
 * Temporal is given instants and no time zone. By its own calendar it would drop a time that the
 * clocks skip, fire twice at one that they repeat, and know no last day of a month.
 */
export function planAlarms(timing: Timing, now: Date): AlarmPlan {
  // Daily, so that a change to a zone's rules arrives too.
  const tomorrow = new Date(now.getTime() + DAY_MS);
  const every = steadyPaceMs(timing.cadence);
  if (every) return { spec: { intervals: [{ every }] }, renewAt: tomorrow };

  const times = nextTimes(timing, now, TIMES_LISTED);
  const near = times.filter((time) => time.getTime() - now.getTime() < HORIZON_MS);
  // Between two minutes, so that the write does not meet an alarm.
  const halfway = new Date((times[TIMES_LISTED / 2] ?? tomorrow).getTime() + MINUTE_MS / 2);
  return {
    spec: { calendars: near.map(calendarOf) },
    renewAt: halfway < tomorrow ? halfway : tomorrow,
  };
}

function calendarOf(time: Date): CalendarSpec {
  return {
    year: time.getUTCFullYear(),
    month: MONTHS[time.getUTCMonth()],
    dayOfMonth: time.getUTCDate(),
    hour: time.getUTCHours(),
    minute: time.getUTCMinutes(),
  };
}
