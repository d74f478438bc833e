import {
  MINUTES_IN,
  WEEKDAY_NAMES,
  WEEKDAYS,
  type Cadence,
  type Schedule,
  type Weekday,
} from '@capstan/client';
import { timeZoneSchema } from '@capstan/contracts';

export interface TimingFlags {
  every?: string;
  daily?: boolean;
  weekly?: string;
  monthly?: string;
  cron?: string;
  at?: string;
  timeZone?: string;
}

type Timing = Pick<Schedule, 'cadence' | 'timeZone'>;

const CADENCE_FLAGS = ['every', 'daily', 'weekly', 'monthly', 'cron'] as const;
const USUAL_TIME = '09:00';

/** What the flags leave out is kept from `stored`. */
export function readTiming(flags: TimingFlags, stored?: Timing): Timing {
  const timeZone =
    flags.timeZone ?? stored?.timeZone ?? new Intl.DateTimeFormat().resolvedOptions().timeZone;
  if (!timeZoneSchema.safeParse(timeZone).success) {
    throw new Error('--time-zone must be a time zone such as Europe/Berlin.');
  }
  const cadence = cadenceOf(flags, stored?.cadence);
  if (flags.at === undefined) return { cadence, timeZone };
  if ('time' in cadence) return { cadence: { ...cadence, time: readTime(flags.at) }, timeZone };
  throw new Error('--at goes only with --daily, --weekly or --monthly.');
}

export function namesTiming(flags: TimingFlags): boolean {
  return [...CADENCE_FLAGS, 'at' as const, 'timeZone' as const].some(
    (flag) => flags[flag] !== undefined,
  );
}

function cadenceOf(flags: TimingFlags, stored: Cadence | undefined): Cadence {
  const given = CADENCE_FLAGS.filter((flag) => flags[flag] !== undefined);
  if (given.length > 1) throw new Error(`Give only one of --${given.join(' and --')}.`);

  const { every, daily, weekly, monthly, cron } = flags;
  const time = stored && 'time' in stored ? stored.time : USUAL_TIME;
  if (every !== undefined) return { kind: 'interval', minutes: readMinutes(every) };
  if (daily) return { kind: 'daily', time };
  if (weekly !== undefined) return { kind: 'weekly', days: readDays(weekly), time };
  if (monthly !== undefined) return { kind: 'monthly', day: readDayOfMonth(monthly), time };
  if (cron !== undefined) return { kind: 'cron', expression: cron };
  if (stored) return stored;
  throw new Error('Say when it runs, with --every, --daily, --weekly, --monthly or --cron.');
}

function readMinutes(text: string): number {
  const [, count, word] = /^([1-9]\d*) ?([a-z]+)$/.exec(text.trim().toLowerCase()) ?? [];
  const unit = Object.entries(MINUTES_IN).find(([name]) => word && `${name}s`.startsWith(word));
  if (unit) return Number(count) * unit[1];
  throw new Error('--every must be a whole number of minutes, hours or days: 15m, 2h or 1d.');
}

function readTime(text: string): string {
  if (/^([01]?\d|2[0-3]):[0-5]\d$/.test(text)) return text.padStart(USUAL_TIME.length, '0');
  throw new Error('--at must be a time on the 24-hour clock, such as 09:30.');
}

function readDays(text: string): Weekday[] {
  const days = text.split(',').flatMap((range) => {
    const [first = '', ...rest] = range.split('-');
    const from = positionOf(first);
    const to = rest.length > 0 ? positionOf(rest.join('-')) : from;
    // A range such as fri-mon goes on into the next week.
    return [...WEEKDAYS, ...WEEKDAYS].slice(from, (to < from ? to + WEEKDAYS.length : to) + 1);
  });
  return WEEKDAYS.filter((day) => days.includes(day));
}

function positionOf(name: string): number {
  const wanted = name.trim().toLowerCase();
  const position = WEEKDAYS.findIndex(
    (day) => wanted.startsWith(day) && WEEKDAY_NAMES[day].toLowerCase().startsWith(wanted),
  );
  if (position !== -1) return position;
  throw new Error(`--weekly takes days such as mon,thu or mon-fri, and "${name}" is not a day.`);
}

function readDayOfMonth(text: string): number | 'last' {
  if (text.toLowerCase() === 'last') return 'last';
  if (/^(0?[1-9]|[12]\d|3[01])$/.test(text)) return Number(text);
  throw new Error('--monthly must be a day from 1 to 31, or last.');
}
