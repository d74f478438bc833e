import { expect, it } from 'vitest';
import { readTiming } from './read-timing.ts';

it.each([
  [{ every: '15m' }, { kind: 'interval', minutes: 15 }],
  [{ every: '90 minutes' }, { kind: 'interval', minutes: 90 }],
  [{ every: '2H' }, { kind: 'interval', minutes: 120 }],
  [{ every: '1d' }, { kind: 'interval', minutes: 1440 }],
  [{ daily: true }, { kind: 'daily', time: '09:00' }],
  [
    { daily: true, at: '7:05' },
    { kind: 'daily', time: '07:05' },
  ],
  [{ weekly: 'Thursday, mon,mon' }, { kind: 'weekly', days: ['mon', 'thu'], time: '09:00' }],
  [{ weekly: 'sat-mon' }, { kind: 'weekly', days: ['mon', 'sat', 'sun'], time: '09:00' }],
  [
    { monthly: '31', at: '23:59' },
    { kind: 'monthly', day: 31, time: '23:59' },
  ],
  [{ monthly: 'last' }, { kind: 'monthly', day: 'last', time: '09:00' }],
  [{ cron: '0 9 * * 1-5' }, { kind: 'cron', expression: '0 9 * * 1-5' }],
])('reads the cadence of %j', (flags, cadence) => {
  expect(readTiming({ ...flags, timeZone: 'Asia/Tokyo' })).toEqual({
    cadence,
    timeZone: 'Asia/Tokyo',
  });
});

it.each([
  [{}, 'Say when it runs'],
  [{ daily: true, cron: '* * * * *' }, 'only one of --daily and --cron'],
  [{ every: '15' }, '--every must be'],
  [{ every: '30s' }, '--every must be'],
  [{ every: '500ms' }, '--every must be'],
  [{ every: '1 month' }, '--every must be'],
  [{ every: '0m' }, '--every must be'],
  [{ every: '1h', at: '09:00' }, '--at goes only with'],
  [{ daily: true, at: '24:00' }, '24-hour clock'],
  [{ weekly: 'mon,month' }, '"month" is not a day'],
  [{ weekly: '' }, 'is not a day'],
  [{ monthly: '32' }, '--monthly must be'],
  [{ daily: true, timeZone: 'Mars/Olympus' }, '--time-zone must be'],
])('refuses %j, and names the flag', (flags, words) => {
  expect(() => readTiming(flags)).toThrow(words);
});
