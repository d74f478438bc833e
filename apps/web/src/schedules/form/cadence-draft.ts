import {
  MINUTES_IN,
  splitInterval,
  WEEKDAYS,
  type Cadence,
  type IntervalUnit,
  type Weekday,
} from '@capstan/client';

/** Holds the fields of every kind, so that trying another kind loses nothing. */
export interface CadenceFields {
  kind: Cadence['kind'];
  count: string;
  unit: IntervalUnit;
  time: string;
  days: Weekday[];
  /** A number, or `last`. */
  day: string;
  expression: string;
  timeZone: string;
}

const USUAL = {
  count: '1',
  unit: 'hour',
  time: '09:00',
  days: ['mon'],
  day: '1',
  expression: '0 9 * * 1-5',
} satisfies Partial<CadenceFields>;

export function cadenceFields(cadence: Cadence, timeZone: string): CadenceFields {
  const fields = { ...USUAL, timeZone };
  switch (cadence.kind) {
    case 'interval': {
      const { count, unit } = splitInterval(cadence.minutes);
      return { ...fields, kind: 'interval', count: String(count), unit };
    }
    case 'monthly':
      return { ...fields, ...cadence, day: String(cadence.day) };
    default:
      return { ...fields, ...cadence };
  }
}

export function readCadence(
  fields: CadenceFields,
): { cadence: Cadence; timeZone: string } | { problem: string } {
  const timeZone = fields.timeZone.trim();
  if (!timeZone) return { problem: 'Choose a time zone.' };
  const cadence = cadenceOf(fields);
  return 'problem' in cadence ? cadence : { cadence, timeZone };
}

function cadenceOf(fields: CadenceFields): Cadence | { problem: string } {
  const { kind, time } = fields;
  if (kind === 'interval') {
    const count = Number(fields.count);
    if (Number.isInteger(count) && count > 0) {
      return { kind, minutes: count * MINUTES_IN[fields.unit] };
    }
    return { problem: 'The interval must be a whole number above 0.' };
  }
  if (kind === 'cron') {
    const expression = fields.expression.trim();
    return expression ? { kind, expression } : { problem: 'Write a cron expression.' };
  }
  if (!time) return { problem: 'Choose a time of day.' };
  if (kind === 'daily') return { kind, time };
  if (kind === 'monthly') {
    return { kind, day: fields.day === 'last' ? 'last' : Number(fields.day), time };
  }
  const days = WEEKDAYS.filter((day) => fields.days.includes(day));
  return days.length > 0 ? { kind, days, time } : { problem: 'Choose at least one day.' };
}
