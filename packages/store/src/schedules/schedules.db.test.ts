import { randomUUID } from 'node:crypto';
import { beforeEach, expect, it } from 'vitest';
import { useFixture } from '../testing/fixture.ts';
import type { ScheduleSettings, StoredSchedule } from './schedules.ts';

const fixture = await useFixture();
const { schedules, scheduleCopies } = fixture.store;

const HOUR_MS = 3_600_000;
const SETTINGS: ScheduleSettings = {
  name: 'Digest',
  agent: { id: 'agent', name: 'agent' },
  prompt: 'Sum up.',
  cadence: { kind: 'daily', time: '09:00' },
  timeZone: 'UTC',
  profile: null,
  budget: {},
  approvals: { onApproval: 'refuse', skip: [] },
  enabled: true,
};

const inHours = (hours: number): Date => new Date(Date.now() + hours * HOUR_MS);

function create(ownerId: string, id: string = randomUUID(), dueAt = inHours(1)): Promise<boolean> {
  return schedules.create({ id, ownerId, settings: SETTINGS, dueAt, detail: {} }, 3);
}

async function made(dueAt?: Date): Promise<StoredSchedule> {
  const id = randomUUID();
  await create(await fixture.user(), id, dueAt);
  return (await schedules.find(id))!;
}

function change(before: StoredSchedule, settings: Partial<ScheduleSettings>): Promise<boolean> {
  return schedules.change(before, { settings: { ...before, ...settings }, detail: {} });
}

function claim(): Promise<string[]> {
  return scheduleCopies.claimStale({ limit: 10, lateAfterMs: 15_000, retryMs: 600_000 });
}

beforeEach(() => fixture.sql('DELETE FROM schedules'));

it('lets no owner past their most, however many requests race', async () => {
  const owner = await fixture.user();
  const outcomes = await Promise.all(Array.from({ length: 8 }, () => create(owner)));
  expect(outcomes.filter(Boolean)).toHaveLength(3);
});

it('makes one schedule, and one entry on the trail, for one id', async () => {
  const [owner, id] = [await fixture.user(), randomUUID()];
  expect(await Promise.all([create(owner, id), create(owner, id)])).toEqual([true, true]);
  expect(await fixture.sql('SELECT action FROM audit_entries WHERE subject = $1', [id])).toEqual([
    { action: 'schedule.created' },
  ]);
});

it('does not let a change undo a pause that it has not seen', async () => {
  const before = await made();
  await fixture.sql(`SELECT pause_schedule($1, 'failures')`, [before.id]);

  expect(await change(before, { name: 'Other' })).toBe(false);
  expect(await schedules.find(before.id)).toMatchObject({ name: 'Digest', pausedBy: 'failures' });
});

it('keeps the cause of a pause through a change, and forgives the failures when it is enabled', async () => {
  const { id } = await made();
  await fixture.sql(
    `UPDATE schedules SET enabled = false, paused_by = 'failures', failures_in_a_row = 10`,
  );

  await change((await schedules.find(id))!, { name: 'Other' });
  const paused = (await schedules.find(id))!;
  expect(paused).toMatchObject({ pausedBy: 'failures', failuresInARow: 10, dueAt: null });
  await change(paused, { enabled: true });
  expect(await schedules.find(id)).toMatchObject({ pausedBy: null, failuresInARow: 0 });
});

it('gives a stale copy to one of the replicas that ask', async () => {
  const { id } = await made();
  expect((await Promise.all([claim(), claim(), claim()])).flat()).toEqual([id]);
});

it('has a copy written again after a pause, whoever made it', async () => {
  const schedule = await made();
  await scheduleCopies.markWritten(schedule, inHours(24));
  expect(await claim()).toEqual([]);

  await fixture.sql(`SELECT pause_schedule($1, 'archived')`, [schedule.id]);
  expect(await claim()).toEqual([schedule.id]);
});

it('has a copy written again if a slow replica wrote an older revision over it', async () => {
  const older = await made();
  await change(older, { timeZone: 'Asia/Tokyo' });
  await scheduleCopies.markWritten((await schedules.find(older.id))!, inHours(24));

  await scheduleCopies.markWritten(older, inHours(24));
  expect(await claim()).toEqual([older.id]);
});

it('suspects the copy of a late schedule, but not at every pass', async () => {
  const schedule = await made(inHours(-1));
  await scheduleCopies.markWritten(schedule, inHours(24));

  expect(await claim()).toEqual([schedule.id]);
  expect(await claim()).toEqual([]);
});
