import type { Schedule } from '@capstan/contracts';
import type { StoredSchedule } from '@capstan/store';
import { nextTime, type Timing } from './times.ts';

type Due = Timing & Pick<StoredSchedule, 'dueAt'>;

/** How long a time may go without a worker before its schedule is late. */
export const LATE_AFTER_MS = 15_000;

/**
 * The run that an alarm stands for, if any. All the times that have passed count as this one, so an
 * outage is followed by one run, however many alarms it held up.
 */
export function dueRun(
  schedule: Due,
  wokenFor: Date,
  now: Date,
): { dueAt: Date; nextAt: Date } | undefined {
  const { dueAt } = schedule;
  // Temporal's clock may be ahead of this one.
  const reached = wokenFor > now ? wokenFor : now;
  if (!dueAt || dueAt > reached) return undefined;
  return { dueAt, nextAt: nextTime(schedule, reached) };
}

export function outlookOf(schedule: Due, now: Date): Pick<Schedule, 'nextRunAt' | 'lateSince'> {
  const { dueAt } = schedule;
  if (!dueAt) return { nextRunAt: null, lateSince: null };
  const isLate = now.getTime() - dueAt.getTime() > LATE_AFTER_MS;
  return {
    nextRunAt: (isLate ? nextTime(schedule, now) : dueAt).toISOString(),
    lateSince: isLate ? dueAt.toISOString() : null,
  };
}
