import { expect, it } from 'vitest';
import { dueRun, outlookOf } from './due.ts';

const at = (time: string): Date => new Date(`2027-01-04T${time}Z`);

const HOURLY = {
  cadence: { kind: 'interval', minutes: 60 },
  timeZone: 'UTC',
  dueAt: at('09:00'),
} as const;

it('makes one run of all the times that an outage held up', () => {
  const run = dueRun(HOURLY, at('09:00'), at('12:30'));
  expect(run).toEqual({ dueAt: at('09:00'), nextAt: at('13:00') });
  expect(dueRun({ ...HOURLY, dueAt: run!.nextAt }, at('10:00'), at('12:31'))).toBeUndefined();
});

it("believes Temporal's clock when its own is behind", () => {
  expect(dueRun(HOURLY, at('09:00'), at('08:59:58'))).toEqual({
    dueAt: at('09:00'),
    nextAt: at('10:00'),
  });
});

it('lets an alarm that was set for an earlier cadence begin the run that is due', () => {
  expect(dueRun(HOURLY, at('08:45'), at('09:01'))?.dueAt).toEqual(at('09:00'));
});

it('has nothing due while it is disabled', () => {
  const paused = { ...HOURLY, dueAt: null };
  expect(dueRun(paused, at('09:00'), at('09:00'))).toBeUndefined();
  expect(outlookOf(paused, at('12:00'))).toEqual({ nextRunAt: null, lateSince: null });
});

it('is late only once a worker has had time to come', () => {
  expect(outlookOf(HOURLY, at('09:00:05'))).toEqual({
    nextRunAt: at('09:00').toISOString(),
    lateSince: null,
  });
  expect(outlookOf(HOURLY, at('10:20'))).toEqual({
    nextRunAt: at('11:00').toISOString(),
    lateSince: at('09:00').toISOString(),
  });
});
