import { randomUUID } from 'node:crypto';
import { FAILURES_BEFORE_PAUSE, type RunEnding, type ScheduleRun } from '@capstan/contracts';
import { expect, it } from 'vitest';
import type { StoredSchedule } from '../schedules/schedules.ts';
import { useFixture, type Job } from '../testing/fixture.ts';

const fixture = await useFixture();
const { store } = fixture;
const { runs } = store;

const DUE = new Date('2027-01-04T09:00:00Z');
const NEXT = new Date('2027-01-05T09:00:00Z');
const FIRING = { trigger: 'schedule', dueAt: DUE, nextAt: NEXT } as const;
const PAGE = { limit: 100 };

async function newSchedule(name = 'Digest'): Promise<StoredSchedule> {
  const id = randomUUID();
  const settings: Parameters<typeof store.schedules.create>[0]['settings'] = {
    name,
    agent: { id: 'agent', name: 'agent' },
    prompt: 'Sum up.',
    cadence: { kind: 'daily', time: '09:00' },
    timeZone: 'UTC',
    profile: null,
    budget: {},
    approvals: { onApproval: 'refuse', skip: [] },
    enabled: true,
  };
  const ownerId = await fixture.user();
  await store.schedules.create({ id, ownerId, settings, dueAt: DUE, detail: {} }, 1);
  return reread({ id });
}

async function reread({ id }: { id: string }): Promise<StoredSchedule> {
  return (await store.schedules.find(id))!;
}

async function open(schedule: StoredSchedule): Promise<ScheduleRun> {
  const opened = await runs.open(schedule, { trigger: 'manual', key: randomUUID() });
  return (await runs.find(schedule.id, opened!.id))!;
}

async function begin(schedule: StoredSchedule): Promise<{ run: ScheduleRun; job: Job }> {
  const run = await open(schedule);
  const job = await fixture.job(run.threadId!);
  await runs.markBegun(run.id, job.fence.jobId);
  return { run, job };
}

function end(run: ScheduleRun, status: RunEnding['status'], text = 'Text.'): Promise<void> {
  return runs.end(run.id, { status, reason: text, excerpt: text, refusedTools: [] });
}

async function statusesOf(schedule: StoredSchedule): Promise<string[]> {
  return (await runs.list(schedule.id, PAGE)).items.map(({ status }) => status);
}

async function notesOf({ owner }: StoredSchedule): Promise<string[]> {
  return (await store.notes.list(owner.id, PAGE)).items.map(({ kind }) => kind);
}

function atOnce<T>(work: () => Promise<T>): Promise<T[]> {
  return Promise.all(Array.from({ length: 6 }, work));
}

it('opens one run for a key, however many requests race', async () => {
  const schedule = await newSchedule();
  const opened = await atOnce(() => runs.open(schedule, { trigger: 'manual', key: 'key' }));
  expect(new Set(opened.map((run) => run?.id)).size).toBe(1);
  expect(opened.filter((run) => run?.created)).toHaveLength(1);
  expect((await reread(schedule)).dueAt).toEqual(DUE);
});

it('opens one run for a time, and moves the schedule on in the same write', async () => {
  const schedule = await newSchedule();
  expect((await atOnce(() => runs.open(schedule, FIRING))).filter(Boolean)).toHaveLength(1);
  expect((await reread(schedule)).dueAt).toEqual(NEXT);
  expect((await runs.list(schedule.id, PAGE)).items).toMatchObject([
    { trigger: 'schedule', dueAt: DUE.toISOString() },
  ]);
});

it('lets one of several runs go, and keeps the others on record as skipped', async () => {
  const schedule = await newSchedule();
  await atOnce(() => open(schedule));
  await runs.open(schedule, FIRING);
  expect(await statusesOf(schedule)).toEqual([...Array<string>(6).fill('skipped'), 'running']);
  expect((await reread(schedule)).dueAt).toEqual(NEXT);
  expect((await runs.latest([schedule.id])).get(schedule.id)?.status).toBe('running');
  expect(await notesOf(schedule)).toEqual([]);
});

it('counts an ending once, when several replicas see it', async () => {
  const schedule = await newSchedule();
  const { run, job } = await begin(schedule);
  expect(await runs.idle(schedule.id)).toEqual([]);
  await fixture.end(job, 'failed');
  expect(await runs.idle(schedule.id)).toMatchObject([{ id: run.id, begun: true }]);

  await atOnce(() => end(run, 'failed'));
  expect((await reread(schedule)).failuresInARow).toBe(1);
  expect([await notesOf(schedule), await runs.idle(schedule.id)]).toEqual([['result'], []]);
});

it('pauses at ten failures in a row: an answer starts the count anew, and a stop is passed over', async () => {
  const schedule = await newSchedule();
  const almost = Array<'failed'>(FAILURES_BEFORE_PAUSE - 1).fill('failed');
  for (const status of [...almost, 'partial', ...almost, 'cancelled'] as const) {
    await end(await open(schedule), status);
  }
  expect(await reread(schedule)).toMatchObject({ enabled: true, failuresInARow: 9 });

  await end(await open(schedule), 'failed');
  expect(await reread(schedule)).toMatchObject({ enabled: false, pausedBy: 'failures' });
  expect(await runs.open(schedule, FIRING)).toBeUndefined();
  await end(await open(schedule), 'failed');
  expect((await notesOf(schedule)).filter((kind) => kind === 'paused')).toHaveLength(1);
});

it('gives up no run that another process has begun after all', async () => {
  const schedule = await newSchedule();
  const run = await open(schedule);
  const job = await fixture.job(run.threadId!);
  await runs.abandon(run.id, 'failed', 'No agent.');
  expect(await runs.find(schedule.id, run.id)).toMatchObject({
    status: 'running',
    turnId: job.fence.jobId,
  });
});

it('admits no turn to a run that was given up', async () => {
  const schedule = await newSchedule();
  const run = await open(schedule);
  await runs.abandon(run.id, 'failed', 'No agent.');
  expect(await fixture.admit(run.threadId!)).toEqual({ outcome: 'retired' });
  expect(await runs.find(schedule.id, run.id)).toMatchObject({
    reason: 'No agent.',
    threadId: null,
  });
});

it('stops the run of a schedule that is deleted, and closes its records', async () => {
  const schedule = await newSchedule();
  const earlier = await open(schedule);
  await end(earlier, 'completed');
  const { job } = await begin(schedule);

  await store.schedules.remove(schedule);
  expect(await store.legs.running(job.fence.jobId)).toMatchObject({ stopRequested: true });
  expect(await fixture.admit(earlier.threadId!)).toEqual({ outcome: 'retired' });
  expect(await notesOf(schedule)).toEqual([]);
});

it('keeps any text whole, and forgets the answer with its record', async () => {
  const text = 'a\0b \ud800 <b>';
  const schedule = await newSchedule(text);
  const run = await open(schedule);
  await end(run, 'completed', text);
  expect((await store.notes.list(schedule.owner.id, PAGE)).items).toMatchObject([
    { schedule: { name: text }, run: { excerpt: text, reason: text } },
  ]);
  expect(await runs.lastAnswered(schedule.id)).toMatchObject({ threadId: run.threadId });

  await store.threads.retire(run.threadId!);
  await store.threads.erase(run.threadId!);
  expect(await runs.find(schedule.id, run.id)).toMatchObject({ excerpt: '', threadId: null });
  expect(await runs.lastAnswered(schedule.id)).toBeUndefined();
});

it('removes old runs with their notes and records, but for the latest and the last answer', async () => {
  const schedule = await newSchedule();
  const made: ScheduleRun[] = [];
  for (const status of ['completed', 'partial', ...Array<'failed'>(22).fill('failed')] as const) {
    made.push(await open(schedule));
    await end(made.at(-1)!, status);
  }
  const [going, skipped] = [await open(schedule), await open(schedule)];
  const [first, answered, failed, recent, ...latest] = made;
  await fixture.sql(
    `UPDATE schedule_runs SET ended_at = ended_at - interval '31 days' WHERE schedule_id = $1 AND id <> $2`,
    [schedule.id, recent!.id],
  );

  expect([await runs.expire(32, 100), await runs.expire(30, 1)]).toEqual([0, 1]);
  await atOnce(() => runs.expire(30, 100));
  const kept = (await runs.list(schedule.id, PAGE)).items.map(({ id }) => id).toReversed();
  expect(kept).toEqual([answered!, recent!, ...latest, going].map(({ id }) => id));
  expect(await runs.find(schedule.id, skipped.id)).toBeUndefined();
  for (const gone of [first!, failed!]) {
    expect(await fixture.admit(gone.threadId!)).toEqual({ outcome: 'retired' });
  }
  expect((await notesOf(schedule)).filter((kind) => kind === 'result')).toHaveLength(22);
  expect(await runs.lastAnswered(schedule.id)).toMatchObject({ threadId: answered!.threadId });
});
