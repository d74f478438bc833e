import { WEEKDAYS, type Cadence } from './cadence.ts';

export type Weekday = (typeof WEEKDAYS)[number];

export const WEEKDAY_NAMES: Record<Weekday, string> = {
  mon: 'Monday',
  tue: 'Tuesday',
  wed: 'Wednesday',
  thu: 'Thursday',
  fri: 'Friday',
  sat: 'Saturday',
  sun: 'Sunday',
};

export const MINUTES_IN = { minute: 1, hour: 60, day: 1440 };
export type IntervalUnit = keyof typeof MINUTES_IN;

/** Days past this one are missing from some months. */
export const DAYS_IN_EVERY_MONTH = 28;

const ORDINAL_ENDINGS: Record<string, string> = { one: 'st', two: 'nd', few: 'rd' };

/** "Every weekday at 09:00 (Europe/Berlin)". An interval of hours or minutes is the same in every zone. */
export function describeCadence(cadence: Cadence, timeZone?: string): string {
  const zone = timeZone ? ` (${timeZone})` : '';
  switch (cadence.kind) {
    case 'interval': {
      const { count, unit } = splitInterval(cadence.minutes);
      const pace = count === 1 ? `Every ${unit}` : `Every ${count} ${unit}s`;
      return unit === 'day' ? `${pace} at midnight${zone}` : pace;
    }
    case 'daily':
      return `Every day at ${cadence.time}${zone}`;
    case 'weekly':
      return `Every ${describeDays(cadence.days)} at ${cadence.time}${zone}`;
    case 'monthly':
      return `On the ${describeDayOfMonth(cadence.day)} of every month at ${cadence.time}${zone}`;
    case 'cron':
      return `Cron ${cadence.expression}${zone}`;
  }
}

/** In the largest unit that divides it. */
export function splitInterval(minutes: number): { count: number; unit: IntervalUnit } {
  const unit = (['day', 'hour'] as const).find((one) => minutes % MINUTES_IN[one] === 0);
  return unit ? { count: minutes / MINUTES_IN[unit], unit } : { count: minutes, unit: 'minute' };
}

export function describeDayOfMonth(day: number | 'last'): string {
  if (day === 'last') return 'last day';
  const form = new Intl.PluralRules('en', { type: 'ordinal' }).select(day);
  return `${day}${ORDINAL_ENDINGS[form] ?? 'th'}`;
}

function describeDays(days: Weekday[]): string {
  const inOrder = WEEKDAYS.filter((day) => days.includes(day));
  if (inOrder.length === WEEKDAYS.length) return 'day';
  if (inOrder.join() === 'mon,tue,wed,thu,fri') return 'weekday';
  return new Intl.ListFormat('en-GB').format(inOrder.map((day) => WEEKDAY_NAMES[day]));
}
