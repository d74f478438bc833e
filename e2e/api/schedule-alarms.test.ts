import type { Cadence, Schedule, ScheduleRun } from '@capstan/client';
import { sql, until } from '@capstan/testkit';
import { ScheduleNotFoundError, type ScheduleHandle } from '@temporalio/client';
import { afterAll, expect, it, onTestFinished } from 'vitest';
import { temporalOf } from './embedded-temporal.ts';
import { FAR_OFF } from './scheduled.ts';
import { useWorld } from './world.ts';

const world = await useWorld();
const { stack, model } = world;
const { schedules } = (await world.person()).client;
const agent = await world.agent();

const HOUR_MS = 3_600_000;
const PATIENTLY = { timeout: 30_000, interval: 100 };

function create(cadence: Cadence, timeZone = 'Europe/Berlin'): Promise<Schedule> {
  const { tag } = model.script(() => ({ text: 'Done.' }));
  return schedules.create({ name: 'Alarm', agent, prompt: tag, cadence, timeZone });
}

afterAll(async () => {
  for (const { id } of (await schedules.list()).items) await schedules.delete(id);
});

// Made first, so that its minute passes during the other tests.
const minutely = await create({ kind: 'interval', minutes: 1 });

async function copyOf({ id }: Pick<Schedule, 'id'>): Promise<ScheduleHandle> {
  return (await temporalOf(stack)).schedule.getHandle(`capstan/schedule/${id}`);
}

async function stateOf(copy: ScheduleHandle): Promise<'absent' | 'paused' | 'set'> {
  try {
    return (await copy.describe()).state.paused ? 'paused' : 'set';
  } catch (error) {
    if (error instanceof ScheduleNotFoundError) return 'absent';
    throw error;
  }
}

async function reaches(copy: ScheduleHandle, state: string): Promise<void> {
  await expect.poll(() => stateOf(copy), PATIENTLY).toBe(state);
}

async function alarmsOf(copy: ScheduleHandle): Promise<string[]> {
  return (await copy.describe()).info.nextActionTimes.map((time) => time.toISOString());
}

/** Oldest first, once one has completed. */
function runsOf({ id }: Schedule, timeoutMs?: number): Promise<ScheduleRun[]> {
  return until(
    'a completed run',
    async () => {
      const { items } = await schedules.listRuns(id);
      return items.some(({ status }) => status === 'completed') && items.toReversed();
    },
    timeoutMs,
  );
}

it('has Temporal fire at the times of the preview, whatever the cadence is changed to', async () => {
  const made = await create(FAR_OFF, 'America/New_York');
  const copy = await copyOf(made);
  await reaches(copy, 'set');
  const cadences: Cadence[] = [
    { kind: 'interval', minutes: 7 * 60 },
    { kind: 'interval', minutes: 3 * 24 * 60 },
    { kind: 'daily', time: '02:30' },
    { kind: 'weekly', days: ['tue', 'sun'], time: '23:59' },
    { kind: 'monthly', day: 31, time: '20:00' },
    { kind: 'cron', expression: '0 12 * * 1#1' },
  ];
  for (const cadence of cadences) {
    const { timeZone } = await schedules.update(made.id, { cadence });
    const unmatched = async (): Promise<string[]> => {
      const { runs } = await schedules.preview({ cadence, timeZone, count: 10 });
      const alarms = await alarmsOf(copy);
      return runs.filter((time, index) => time !== alarms[index]);
    };
    await expect.poll(unmatched, PATIENTLY).toEqual([]);
  }
});

it.each([
  ['skip', '30 2 * MAR 0L', 'T01:00'],
  ['repeat', '30 2 * OCT 0L', 'T00:30'],
])(
  'runs once, as previewed, on the day when the clocks %s its time',
  async (_, expression, utc) => {
    const made = await create({ kind: 'cron', expression });
    const { cadence, timeZone } = made;
    const { runs: previewed } = await schedules.preview({ cadence, timeZone });
    expect(previewed[0]).toContain(utc);
    const copy = await copyOf(made);
    await reaches(copy, 'set');

    // Temporal goes through that day as if it were passing now.
    const time = Date.parse(previewed[0]!);
    const day = { start: new Date(time - 12 * HOUR_MS), end: new Date(time + 12 * HOUR_MS) };
    await copy.backfill({ ...day, overlap: 'ALLOW_ALL' });

    expect(await runsOf(made)).toMatchObject([{ trigger: 'schedule', dueAt: previewed[0] }]);
    const { recentActions } = (await copy.describe()).info;
    expect(recentActions.map(({ scheduledAt }) => scheduledAt.toISOString())).toEqual([
      previewed[0],
    ]);
    expect((await schedules.get(made.id)).nextRunAt).toBe(previewed[1]);
  },
);

it('pauses, resumes and deletes the copy in Temporal', async () => {
  const { id } = await create(FAR_OFF);
  const copy = await copyOf({ id });
  await schedules.update(id, { enabled: false });
  await reaches(copy, 'paused');
  const { nextRunAt } = await schedules.update(id, { enabled: true });
  await reaches(copy, 'set');
  expect(await alarmsOf(copy)).toEqual([nextRunAt]);
  await schedules.delete(id);
  await reaches(copy, 'absent');
});

it('is late while no worker runs, and then makes one run of all that it missed', async () => {
  const made = await create(FAR_OFF);
  const copy = await copyOf(made);
  await reaches(copy, 'set');
  const frozen = stack.signal('turn-producer', 'SIGSTOP');
  const thaw = (): void => frozen.forEach((pid) => process.kill(pid, 'SIGCONT'));
  onTestFinished(thaw);

  const missed = new Date(Date.now() - 3 * 366 * 24 * HOUR_MS).toISOString();
  await sql(stack.databaseUrl, 'UPDATE schedules SET due_at = $2 WHERE id = $1', [made.id, missed]);
  await until('an alarm', async () => (await copy.describe()).info.numActionsTaken > 0);
  expect(await schedules.get(made.id)).toMatchObject({ lateSince: missed, lastRun: null });

  thaw();
  expect(await runsOf(made)).toMatchObject([{ dueAt: missed }]);
  expect(await schedules.get(made.id)).toMatchObject({
    lateSince: null,
    nextRunAt: made.nextRunAt,
    lastRun: { status: 'completed' },
  });
});

it("mends copies that were lost, paused or left over, and leaves other applications' alone", async () => {
  const made = [await create(FAR_OFF), await create(FAR_OFF), await create(FAR_OFF)] as const;
  const [lost, paused, left] = [
    await copyOf(made[0]),
    await copyOf(made[1]),
    await copyOf(made[2]),
  ];
  for (const copy of [lost, paused, left]) await reaches(copy, 'set');
  const foreign = await lost.client.create({
    scheduleId: `payroll/${made[0].id}`,
    spec: {},
    action: { type: 'startWorkflow', workflowType: 'pay', taskQueue: 'payroll' },
  });

  await sql(stack.databaseUrl, 'DELETE FROM schedules WHERE id = $1', [made[2].id]);
  await Promise.all([lost.delete(), paused.pause()]);
  await until("Temporal's list to catch up", async () => {
    const listed = await Array.fromAsync(lost.client.list());
    const find = (copy: ScheduleHandle) =>
      listed.find(({ scheduleId }) => scheduleId === copy.scheduleId);
    return !find(lost) && find(paused)?.state.paused && find(left) && find(foreign);
  });
  // It compares when it starts, which saves waiting for the next minute.
  stack.signal('admission', 'SIGKILL');

  await Promise.all([reaches(lost, 'set'), reaches(paused, 'set'), reaches(left, 'absent')]);
  expect(await stateOf(foreign)).toBe('set');
  await foreign.delete();
});

it('runs by itself when its time comes', { timeout: 120_000 }, async () => {
  const [first] = await runsOf(minutely, 100_000);
  expect(first).toMatchObject({ trigger: 'schedule', dueAt: minutely.nextRunAt });
  expect(Date.parse(first!.createdAt)).toBeGreaterThanOrEqual(Date.parse(first!.dueAt));
});
