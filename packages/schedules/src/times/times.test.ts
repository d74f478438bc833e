import type { Cadence } from '@capstan/contracts';
import { describe, expect, it } from 'vitest';
import { nextTimes } from './times.ts';

const BERLIN = 'Europe/Berlin';

const daily = (time: string): Cadence => ({ kind: 'daily', time });
const monthly = (day: number | 'last'): Cadence => ({ kind: 'monthly', day, time: '09:00' });
const cron = (expression: string): Cadence => ({ kind: 'cron', expression });

/** In UTC, to the minute. */
function times(cadence: Cadence, timeZone: string, after: string, count = 3): string[] {
  return nextTimes({ cadence, timeZone }, new Date(`${after}Z`), count).map((time) =>
    time.toISOString().slice(0, 16),
  );
}

function days(cadence: Cadence, after: string, count = 4): string[] {
  return times(cadence, 'UTC', `${after}T12:00`, count).map((time) => time.slice(0, 10));
}

describe('on the day when clocks go forward', () => {
  it('keeps the time of day', () => {
    expect(times(daily('09:00'), BERLIN, '2027-03-27T00:00', 2)).toEqual([
      '2027-03-27T08:00',
      '2027-03-28T07:00',
    ]);
  });

  it.each([
    [BERLIN, '02:30', ['2027-03-27T01:30', '2027-03-28T01:00', '2027-03-29T00:30']],
    ['America/New_York', '02:30', ['2027-03-13T07:30', '2027-03-14T07:00', '2027-03-15T06:30']],
    ['America/Santiago', '00:00', ['2026-09-05T04:00', '2026-09-06T04:00', '2026-09-07T03:00']],
    ['Australia/Lord_Howe', '02:15', ['2027-10-01T15:45', '2027-10-02T15:30', '2027-10-03T15:15']],
  ])('runs at the jump in %s, where there is no %s', (zone, time, expected) => {
    expect(times(daily(time), zone, `${expected[0]!.slice(0, 10)}T00:00`)).toEqual(expected);
  });

  it('makes one run of several times that are skipped', () => {
    expect(times(cron('0,30 2,3 * * *'), BERLIN, '2027-03-28T00:00')).toEqual([
      '2027-03-28T01:00',
      '2027-03-28T01:30',
      '2027-03-29T00:00',
    ]);
  });

  it('keeps the pace of an expression that names every hour', () => {
    expect(times(cron('30 * * * *'), BERLIN, '2027-03-28T00:00')).toEqual([
      '2027-03-28T00:30',
      '2027-03-28T01:30',
      '2027-03-28T02:30',
    ]);
  });
});

describe('on the day when clocks go back', () => {
  it.each([
    [BERLIN, '02:30', ['2027-10-30T00:30', '2027-10-31T00:30', '2027-11-01T01:30']],
    ['America/New_York', '01:30', ['2027-11-06T05:30', '2027-11-07T05:30', '2027-11-08T06:30']],
    ['Australia/Lord_Howe', '01:45', ['2027-04-02T14:45', '2027-04-03T14:45', '2027-04-04T15:15']],
  ])('runs once in %s, where %s comes twice', (zone, time, expected) => {
    expect(times(daily(time), zone, `${expected[0]!.slice(0, 10)}T00:00`)).toEqual(expected);
  });

  it('does not run again when asked during the repeated hour', () => {
    expect(times(daily('02:30'), BERLIN, '2027-10-31T01:10', 1)).toEqual(['2027-11-01T01:30']);
  });

  it('keeps the pace of an expression that names every hour', () => {
    expect(times(cron('30 * * * *'), BERLIN, '2027-10-31T00:00')).toEqual([
      '2027-10-31T00:30',
      '2027-10-31T01:30',
      '2027-10-31T02:30',
    ]);
  });
});

it.each([
  [BERLIN, '2027-03-27T22:00'],
  [BERLIN, '2027-10-30T22:00'],
  ['America/Santiago', '2027-04-04T00:00'],
  ['Australia/Lord_Howe', '2027-04-03T12:00'],
])('gives the same times in %s after %s, whenever it is asked', (timeZone, start) => {
  const from = new Date(`${start}Z`).getTime();
  for (const cadence of [daily('02:30'), cron('*/20 * * * *'), cron('15,45 23,0-3 * * *')]) {
    const foreseen = nextTimes({ cadence, timeZone }, new Date(from), 30);
    for (let minutes = 0; minutes < 6 * 60; minutes += 5) {
      const now = new Date(from + minutes * 60_000);
      expect(nextTimes({ cadence, timeZone }, now, 1)[0]).toEqual(
        foreseen.find((time) => time > now),
      );
    }
  }
});

it.each([
  [31, '2027-01-01', ['2027-01-31', '2027-02-28', '2027-03-31', '2027-04-30']],
  ['last', '2028-01-01', ['2028-01-31', '2028-02-29', '2028-03-31', '2028-04-30']],
  [30, '2028-01-01', ['2028-01-30', '2028-02-29', '2028-03-30', '2028-04-30']],
  [29, '2027-01-01', ['2027-01-29', '2027-02-28', '2027-03-29', '2027-04-29']],
  [29, '2028-01-01', ['2028-01-29', '2028-02-29', '2028-03-29', '2028-04-29']],
  [28, '2028-01-01', ['2028-01-28', '2028-02-28', '2028-03-28', '2028-04-28']],
] as const)('runs once in every month on day %s, from %s', (day, after, expected) => {
  expect(days(monthly(day), after)).toEqual(expected);
});

it('counts the days of the week in the time zone', () => {
  const cadence: Cadence = { kind: 'weekly', days: ['sun', 'mon'], time: '07:00' };
  expect(times(cadence, 'Pacific/Auckland', '2027-01-01T00:00')).toEqual([
    '2027-01-02T18:00',
    '2027-01-03T18:00',
    '2027-01-09T18:00',
  ]);
});

it('keeps an interval whatever the clocks do, and whenever it is asked', () => {
  const cadence: Cadence = { kind: 'interval', minutes: 90 };
  const expected = ['2027-10-31T00:00', '2027-10-31T01:30', '2027-10-31T03:00'];
  expect(times(cadence, BERLIN, '2027-10-30T22:30')).toEqual(expected);
  expect(times(cadence, 'Asia/Kolkata', '2027-10-30T23:59')).toEqual(expected);
});

it.each([
  [2, BERLIN, '2027-03-25T12:00', ['2027-03-26T23:00', '2027-03-28T22:00', '2027-03-30T22:00']],
  [1, BERLIN, '2027-10-30T12:00', ['2027-10-30T22:00', '2027-10-31T23:00', '2027-11-01T23:00']],
  // Havana's clocks skip midnight in spring, and repeat it in autumn.
  [1, 'America/Havana', '2027-03-13T12:00', ['2027-03-14T05:00', '2027-03-15T04:00']],
  [1, 'America/Havana', '2027-11-06T12:00', ['2027-11-07T04:00', '2027-11-08T05:00']],
])(
  'has an interval of %i days fire at midnight in %s, after %s',
  (count, zone, after, expected) => {
    const cadence: Cadence = { kind: 'interval', minutes: count * 1440 };
    expect(times(cadence, zone, after, expected.length)).toEqual(expected);
  },
);

it.each([
  ['0 0 1,31 * *', ['2027-01-31', '2027-02-01', '2027-03-01', '2027-03-31']],
  ['0 0 13 * FRI', ['2027-01-08', '2027-01-13', '2027-01-15', '2027-01-22']],
  ['0 0 * * 1#1', ['2027-01-04', '2027-02-01', '2027-03-01', '2027-04-05']],
  ['0 0 * * 5L', ['2027-01-29', '2027-02-26', '2027-03-26', '2027-04-30']],
  ['0 0 29 2 *', ['2028-02-29', '2032-02-29', '2036-02-29', '2040-02-29']],
  ['@monthly', ['2027-02-01', '2027-03-01', '2027-04-01', '2027-05-01']],
])('reads the days of "%s"', (expression, expected) => {
  expect(days(cron(expression), '2027-01-01')).toEqual(expected);
});
