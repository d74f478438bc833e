import type { Cadence } from '@capstan/contracts';
import { Cron, CronPattern } from 'croner';

// Without a field of seconds, nothing fires more often than each minute.
const DIALECT = { mode: '5-part', sloppyRanges: true } as const;
const FIELDS = [
  { name: 'minute', values: '0 to 59' },
  { name: 'hour', values: '0 to 23' },
  { name: 'day of the month', values: '1 to 31, or L for the last' },
  { name: 'month', values: '1 to 12, or JAN to DEC' },
  { name: 'day of the week', values: '0 to 7, or SUN to SAT' },
];
const NICKNAMES = ['@hourly', '@daily', '@midnight', '@weekly', '@monthly', '@yearly', '@annually'];

/** Without a time zone, it matches readings of a clock that never jumps. */
export function readCron(expression: string, timeZone?: string): Cron {
  return new Cron(expression, {
    ...DIALECT,
    ...(timeZone ? { timezone: timeZone } : { utcOffset: 0 }),
  });
}

/** Such an expression sets a pace rather than times of day, and keeps it when the clocks change. */
export function namesEveryHour(expression: string): boolean {
  return patternOf(expression).hour.every(Boolean);
}

/** Why a cadence cannot be used, as a sentence for the person who typed it. */
export function cadenceProblem(cadence: Cadence): string | undefined {
  if (cadence.kind !== 'cron') return undefined;
  const { expression } = cadence;
  const problem = NICKNAMES.includes(expression.toLowerCase())
    ? undefined
    : syntaxProblem(expression.split(/\s+/));
  if (problem) return problem;
  return readCron(expression).nextRun()
    ? undefined
    : 'This cron expression never fires: none of its months has such a day.';
}

function syntaxProblem(fields: string[]): string | undefined {
  if (fields.length !== FIELDS.length) {
    const names = FIELDS.map(({ name }) => name).join(', ');
    return `A cron expression has five fields (${names}), such as "30 9 * * 1-5". This one has ${fields.length}.`;
  }
  // Each is tried alone, because the library's complaints seldom say which field they are about.
  for (const [position, { name, values }] of FIELDS.entries()) {
    if (parses(fields.map((field, at) => (at === position ? field : '*')).join(' '))) continue;
    return (
      `The ${name} of a cron expression cannot be ${JSON.stringify(fields[position])}. ` +
      `It takes ${values}, and forms such as *, 1,3, 1-5 and */2.`
    );
  }
  return undefined;
}

function parses(expression: string): boolean {
  try {
    patternOf(expression);
    return true;
  } catch {
    return false;
  }
}

function patternOf(expression: string): CronPattern {
  return new CronPattern(expression, undefined, DIALECT);
}
