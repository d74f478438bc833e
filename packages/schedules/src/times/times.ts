import type { Cadence, ScheduleDefinition } from '@capstan/contracts';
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

function stepOf({ cadence, timeZone }: Timing): Step {
  if (cadence.kind === 'interval') {
    // Counted from 1970, so that a preview holds whenever the schedule is saved.
    const stepMs = cadence.minutes * MINUTE_MS;
    return (after) => (Math.floor(after / stepMs) + 1) * stepMs;
  }
  if (cadence.kind === 'cron' && namesEveryHour(cadence.expression)) {
    const rules = [readCron(cadence.expression, timeZone)];
    return (after) => firstMatch(rules, after);
  }
  const rules = expressionsOf(cadence).map((expression) => readCron(expression));
  return byTheClock(rules, new WallClock(timeZone));
}

// Left to the library, "30 2,14 * * *" would lose a run in spring and gain one in autumn.
function byTheClock(rules: Cron[], clock: WallClock): Step {
  return (after) => {
    let reading = firstMatch(rules, clock.readingAt(after));
    while (reading !== undefined) {
      const time = clock.firstReaches(reading);
      if (time > after) return time;
      reading = firstMatch(rules, reading);
    }
    return undefined;
  };
}

function firstMatch(rules: Cron[], after: number): number | undefined {
  const matches = rules.flatMap((rule) => rule.nextRun(new Date(after))?.getTime() ?? []);
  return matches.length > 0 ? Math.min(...matches) : undefined;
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
