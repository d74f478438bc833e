import { MINUTES_IN, type Cadence, type ScheduleDefinition } from '@capstan/contracts';
import type { Cron } from 'croner';
import { namesEveryHour, readCron } from './cron.ts';
import { WallClock } from './wall-clock.ts';

export type Timing = Pick<ScheduleDefinition, 'cadence' | 'timeZone'>;

/** The first time after an instant, if there is one. */
type Step = (after: number) => number | undefined;

export const MINUTE_MS = 60_000;
const FEBRUARY_DAYS = 28;

/** The preview, what is due and what Temporal fires all come from here. */
export function nextTimes(timing: Timing, after: Date, count: number): Date[] {
  const step = stepOf(timing);
  const times: Date[] = [];
  while (times.length < count) {
    const time = step((times.at(-1) ?? after).getTime());
    if (time === undefined) break;
    times.push(new Date(time));
  }
  return times;
}

/** For a cadence that `cadenceProblem` has passed, which never runs out. */
export function nextTime(timing: Timing, after: Date): Date {
  const [time] = nextTimes(timing, after, 1);
  if (!time) throw new Error(`This cadence has no time after ${after.toISOString()}.`);
  return time;
}

/** The length of an interval that heeds no clock. One of whole days follows the zone's calendar. */
export function steadyPaceMs(cadence: Cadence): number | undefined {
  const isSteady = cadence.kind === 'interval' && cadence.minutes % MINUTES_IN.day !== 0;
  return isSteady ? cadence.minutes * MINUTE_MS : undefined;
}

function stepOf({ cadence, timeZone }: Timing): Step {
  if (cadence.kind === 'interval') {
    const step = multiplesOf(cadence.minutes * MINUTE_MS);
    return steadyPaceMs(cadence) ? step : byTheClock(step, new WallClock(timeZone));
  }
  if (cadence.kind === 'cron' && namesEveryHour(cadence.expression)) {
    return matchesOf([readCron(cadence.expression, timeZone)]);
  }
  const rules = expressionsOf(cadence).map((expression) => readCron(expression));
  return byTheClock(matchesOf(rules), new WallClock(timeZone));
}

// Left to the library, "30 2,14 * * *" would lose a run in spring and gain one in autumn.
function byTheClock(nextReading: Step, clock: WallClock): Step {
  return (after) => {
    let reading = nextReading(clock.readingAt(after));
    while (reading !== undefined) {
      const time = clock.firstReaches(reading);
      if (time > after) return time;
      reading = nextReading(reading);
    }
    return undefined;
  };
}

// Counted from 1970, so that a preview holds whenever the schedule is saved.
function multiplesOf(stepMs: number): Step {
  return (after) => (Math.floor(after / stepMs) + 1) * stepMs;
}

function matchesOf(rules: Cron[]): Step {
  return (after) => {
    const matches = rules.flatMap((rule) => rule.nextRun(new Date(after))?.getTime() ?? []);
    return matches.length > 0 ? Math.min(...matches) : undefined;
  };
}

function expressionsOf(cadence: Exclude<Cadence, { kind: 'interval' }>): string[] {
  if (cadence.kind === 'cron') return [cadence.expression];
  const at = cadence.time.split(':').map(Number).toReversed().join(' ');
  if (cadence.kind === 'daily') return [`${at} * * *`];
  if (cadence.kind === 'weekly') return [`${at} * * ${cadence.days.join(',')}`];

  const { day } = cadence;
  if (day === 'last' || day === 31) return [`${at} L * *`];
  return [`${at} ${day} * *`, ...(day > FEBRUARY_DAYS ? [`${at} L FEB *`] : [])];
}
