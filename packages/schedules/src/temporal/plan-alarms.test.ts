import { expect, it } from 'vitest';
import { planAlarms } from './plan-alarms.ts';

const NOW = new Date('2027-03-27T12:00Z');

const plan = (expression: string) =>
  planAlarms({ cadence: { kind: 'cron', expression }, timeZone: 'Europe/Berlin' }, NOW);

it('lists instants in UTC, and leaves no time zone to Temporal', () => {
  const { spec } = plan('30 2 * * *');
  expect(spec.timezone).toBeUndefined();
  expect(spec.calendars?.slice(0, 2)).toEqual([
    { year: 2027, month: 'MARCH', dayOfMonth: 28, hour: 1, minute: 0 },
    { year: 2027, month: 'MARCH', dayOfMonth: 29, hour: 0, minute: 30 },
  ]);
});

it('plans again while half of the listed times are still to come', () => {
  const { spec, renewAt } = plan('* * * * *');
  expect(spec.calendars?.at(-1)).toMatchObject({ hour: 12, minute: 30 });
  expect(renewAt).toEqual(new Date('2027-03-27T12:16:30Z'));
});

it('leaves times that are years away to a later plan', () => {
  const { spec, renewAt } = plan('0 12 29 2 *');
  expect(spec.calendars).toMatchObject([{ year: 2028 }]);
  expect(renewAt).toEqual(new Date('2027-03-28T12:00Z'));
});
