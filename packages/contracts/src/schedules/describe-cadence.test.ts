import { expect, it } from 'vitest';
import type { Cadence } from './cadence.ts';
import { describeCadence } from './describe-cadence.ts';
import { describeRunTime } from './describe-schedule.ts';

const time = '09:00';

it.each<[Cadence, string]>([
  [{ kind: 'interval', minutes: 90 }, 'Every 90 minutes'],
  [{ kind: 'interval', minutes: 60 }, 'Every hour'],
  [{ kind: 'interval', minutes: 2880 }, 'Every 2 days at midnight (UTC)'],
  [{ kind: 'daily', time }, 'Every day at 09:00 (UTC)'],
  [
    { kind: 'weekly', days: ['sun', 'mon', 'mon', 'wed'], time },
    'Every Monday, Wednesday and Sunday at 09:00 (UTC)',
  ],
  [
    { kind: 'weekly', days: ['fri', 'thu', 'wed', 'tue', 'mon'], time },
    'Every weekday at 09:00 (UTC)',
  ],
  [{ kind: 'monthly', day: 31, time }, 'On the 31st of every month at 09:00 (UTC)'],
  [{ kind: 'monthly', day: 12, time }, 'On the 12th of every month at 09:00 (UTC)'],
  [{ kind: 'monthly', day: 'last', time }, 'On the last day of every month at 09:00 (UTC)'],
  [{ kind: 'cron', expression: '0 9 * * 1' }, 'Cron 0 9 * * 1 (UTC)'],
])('says %j in words', (cadence, words) => {
  expect(describeCadence(cadence, 'UTC')).toBe(words);
});

it('tells apart the two halves of the hour that daylight saving repeats', () => {
  const instants = ['2027-10-31T00:30:00Z', '2027-10-31T01:30:00Z'];
  expect(instants.map((instant) => describeRunTime(instant, 'Europe/Berlin'))).toEqual([
    'Sun 31 Oct 2027, 02:30 CEST',
    'Sun 31 Oct 2027, 02:30 CET',
  ]);
});
