import type { NewSchedule, Schedule } from '@capstan/client';
import type { Permission, ToolPart } from '@capstan/contracts';
import { gate } from '@capstan/testkit';
import { describe, expect, it } from 'vitest';
import { FAR_OFF } from './scheduled.ts';
import { trailOf } from './trail.ts';
import { unique, useWorld, type World } from './world.ts';

const world = await useWorld();
const { stack, model } = world;
const { admin } = stack;

const agent = await world.agent({ tools: ['schedules__*'] });
const PROPOSAL = {
  name: 'Digest',
  prompt: 'Sum up.',
  cadence: FAR_OFF,
  timeZone: 'Europe/Berlin',
} as const;
const DIGEST = { ...PROPOSAL, agent };

function create(person: World, more?: Partial<NewSchedule>): Promise<Schedule> {
  return person.client.schedules.create({ ...DIGEST, ...more });
}

async function refusal(person: World, method: string, path: string, body?: object) {
  const response = await person.request(method, path, body);
  const { code, detail } = (await response.json()) as { code: string; detail: string };
  return `${response.status} ${code}: ${detail}`;
}

async function roleWith(...permissions: Permission[]): Promise<string> {
  const name = unique('role');
  await admin.applyConfig({ roles: [{ name, permissions }] });
  return name;
}

it('keeps a schedule as it was written, through changes, a pause and its deletion', async () => {
  const owner = await world.person();
  const { schedules } = owner.client;
  const words = { name: 'A\0 <b>\ud800', prompt: ` secret \0\udfff ${'x'.repeat(90_000)}` };
  const made = await create(owner, words);
  const { cadence, timeZone } = DIGEST;
  expect(made).toMatchObject({
    ...words,
    agent: { id: agent, name: agent },
    approvals: { onApproval: 'refuse', skip: [] },
    enabled: true,
    nextRunAt: (await schedules.preview({ cadence, timeZone })).runs[0],
    lateSince: null,
    lastRun: null,
  });

  const moved = await schedules.update(made.id, { timeZone: 'Asia/Tokyo' });
  expect(moved).toMatchObject({ ...words, nextRunAt: expect.stringContaining('-01T00:00') });
  expect(await schedules.update(made.id, { enabled: false })).toMatchObject({ nextRunAt: null });
  await schedules.update(made.id, { enabled: false });
  await Promise.all([
    schedules.update(made.id, { enabled: true }),
    schedules.update(made.id, { budget: { usd: 0.5 } }),
  ]);
  expect((await schedules.list()).items).toMatchObject([
    { nextRunAt: moved.nextRunAt, budget: { usd: 0.5 } },
  ]);

  await schedules.delete(made.id);
  await expect(schedules.get(made.id)).rejects.toMatchObject({ status: 404 });
  const trail = await trailOf(stack, made.owner.id);
  expect(trail.filter((line) => line.startsWith('schedule.'))).toEqual([
    'schedule.created',
    ...Array.from({ length: 4 }, () => 'schedule.changed'),
    'schedule.removed',
  ]);
  expect(JSON.stringify(await admin.audit.list({ subject: made.id }))).not.toContain('secret');
});

it('lists schedules a page at a time, newest first', async () => {
  const owner = await world.person();
  for (const name of ['a', 'b', 'c']) await create(owner, { name });
  const first = await owner.client.schedules.list({ limit: 2 });
  const rest = await owner.client.schedules.list({ cursor: first.next! });
  expect([...first.items, ...rest.items].map(({ name }) => name)).toEqual(['c', 'b', 'a']);
});

it.each([
  [{ cadence: { kind: 'cron', expression: '0 25 * * *' } }, 'The hour of a cron expression'],
  [{ cadence: { kind: 'cron', expression: '0 0 31 4 *' } }, 'never fires'],
  [{ cadence: { kind: 'daily', time: '24:00' } }, 'cadence.time: must be a time such as 09:30'],
  [
    { cadence: { kind: 'monthly', day: 32, time: '09:00' } },
    'cadence.day: must be 1 to 31, or "last"',
  ],
  [{ cadence: { kind: 'interval', minutes: 0 } }, 'cadence.minutes'],
  [{ timeZone: 'Mars/Olympus' }, 'timeZone: must be a time zone'],
])('refuses the timing %j in a schedule and in a preview alike', async (bad, words) => {
  const { cadence, timeZone } = DIGEST;
  const said = await refusal(world, 'POST', '/schedules', { ...DIGEST, ...bad });
  expect(said).toContain('400 invalid_request');
  expect(said).toContain(words);
  expect(await refusal(world, 'POST', '/schedule-previews', { cadence, timeZone, ...bad })).toBe(
    said,
  );
});

it('refuses an agent or a profile that its owner could not chat with', async () => {
  const owner = await world.person();
  const closed = await world.agent({ teams: ['others'] });
  const said = (more: object) => refusal(owner, 'POST', '/schedules', { ...DIGEST, ...more });
  expect(await said({ agent: closed })).toBe(
    `400 unknown_agent: There is no agent named "${closed}".`,
  );
  expect(await said({ profile: 'absent' })).toContain('400 unknown_profile');

  const { id } = await create(owner);
  expect(await refusal(owner, 'PATCH', `/schedules/${id}`, { agent: closed })).toContain(
    'unknown_agent',
  );
});

it("follows the name of a person's own agent, and can still be paused once that is gone", async () => {
  const owner = await world.person();
  const { agents, schedules } = owner.client;
  const own = await agents.create({ name: 'My scout', instructions: 'Look.', profile: agent });
  const { id } = await create(owner, { agent: 'My scout', profile: agent });
  const path = `/schedules/${id}`;

  await agents.update(own.id, { name: 'Lookout' });
  expect((await schedules.get(id)).agent).toEqual({ id: own.id, name: 'Lookout' });
  await agents.remove(own.id);
  await schedules.update(id, { enabled: false });
  expect(await refusal(owner, 'PATCH', path, { enabled: true })).toContain('400 unknown_agent');
  expect(await schedules.update(id, { agent, enabled: true })).toMatchObject({ enabled: true });
});

describe('rights', () => {
  it('hides a schedule from others, and lets an administrator read it but not change it', async () => {
    const [owner, stranger] = [await world.person(), await world.person()];
    const auditor = await world.person(await roleWith('schedules.read'));
    const made = await create(owner);
    const path = `/schedules/${made.id}`;

    expect((await stranger.client.schedules.list()).items).toEqual([]);
    expect(await refusal(stranger, 'GET', '/schedules?all=true')).toMatch(/^403.*schedules\.read/);
    expect(await refusal(stranger, 'GET', path)).toBe(
      await refusal(stranger, 'GET', '/schedules/none'),
    );
    for (const reader of [world, auditor]) {
      expect(await reader.client.schedules.get(made.id)).toEqual(made);
      expect((await reader.client.schedules.list({ all: true })).items).toContainEqual(made);
      expect((await reader.client.schedules.list()).items).not.toContainEqual(made);
    }
    for (const [person, status] of [
      [stranger, '404'],
      [world, '403'],
      [auditor, '403'],
    ] as const) {
      expect(await refusal(person, 'PATCH', path, { enabled: false })).toContain(status);
      expect(await refusal(person, 'DELETE', path, {})).toContain(status);
    }
    expect(await owner.client.schedules.get(made.id)).toEqual(made);
  });

  it('skips approvals only for somebody who has that right', async () => {
    const editor = await world.person();
    const { id } = await create(editor, { approvals: { onApproval: 'wait' } });
    for (const skip of ['all', ['reports__delete']]) {
      const approvals = { skip };
      const said = await refusal(editor, 'POST', '/schedules', { ...DIGEST, approvals });
      expect(said).toMatch(/^403.*approvals\.skip/);
      expect(await refusal(editor, 'PATCH', `/schedules/${id}`, { approvals })).toBe(said);
    }
  });

  it('lets somebody who has lost the right pause and delete, but nothing else', async () => {
    const owner = await world.person('admin');
    const made = await create(owner, { approvals: { skip: 'all' } });
    await admin.users.update(made.owner.id, { role: 'viewer' });

    await owner.client.schedules.update(made.id, { enabled: false });
    for (const change of [{ enabled: true }, { prompt: 'More.' }]) {
      expect(await refusal(owner, 'PATCH', `/schedules/${made.id}`, change)).toMatch(
        /^403.*schedules\.create/,
      );
    }
    expect(await refusal(owner, 'POST', '/schedules', DIGEST)).toContain('403');
    await owner.client.schedules.delete(made.id);
  });
});

it('turns a chat into a schedule once it has finished', async () => {
  const owner = await world.person();
  const { id: threadId } = await owner.client.createThread(agent);
  const path = `/threads/${threadId}/schedule-draft`;
  expect(await refusal(owner, 'GET', path)).toContain('409 nothing_to_repeat');

  const held = gate();
  const { tag } = model.script(() => ({ text: [held, 'Done.'] }));
  const asked = await owner.say(threadId, tag);
  expect(await refusal(owner, 'GET', path)).toContain('409 busy');
  held.open();
  await owner.settled(asked);

  expect(await refusal(world, 'GET', path)).toContain('404');
  const draft = await owner.client.schedules.draftFrom(threadId);
  expect(await create(owner, draft)).toMatchObject({ name: tag, prompt: tag, profile: null });
});

describe('a proposal', () => {
  async function propose(person: World, args: object, options = {}) {
    const { tag, requests } = model.script(({ number }) =>
      number ? { text: 'Done.' } : { calls: [{ name: 'schedules__propose', args }] },
    );
    const { id: threadId } = await person.client.createThread(agent);
    const { turnId } = await person.client.send(threadId, tag, options);
    const { status } = await person.settled({ threadId, turnId });
    async function answer(decision: 'approve' | 'deny'): Promise<ToolPart | undefined> {
      const { items } = await person.client.interrupts.list({ turnId, status: 'open' });
      await person.client.interrupts.answer(items[0]!.id, { decision });
      const { transcript } = await person.settled({ threadId, turnId });
      return transcript.parts.find((part) => part.kind === 'tool');
    }
    return { status, requests, answer };
  }

  it('becomes a schedule when it is approved, and waits for that even if approvals are skipped', async () => {
    const owner = await world.person('admin');
    const { status, requests, answer } = await propose(owner, PROPOSAL, { skipApprovals: true });
    expect(status).toBe('paused');
    expect((await owner.client.schedules.list()).items).toEqual([]);

    const part = await answer('approve');
    const { items } = await owner.client.schedules.list();
    expect(items).toMatchObject([
      { ...PROPOSAL, agent: { id: agent }, approvals: { onApproval: 'refuse', skip: [] } },
    ]);
    expect(part).toMatchObject({ card: { kind: 'schedule', id: items[0]!.id, name: 'Digest' } });
    expect(requests[1]?.toolResults[0]).toContain(`/schedules/${items[0]!.id}`);
  });

  it('makes nothing if it is denied, or tries to skip approvals', async () => {
    const owner = await world.person('admin');
    await (await propose(owner, PROPOSAL)).answer('deny');

    const loose = await propose(owner, { ...PROPOSAL, approvals: { skip: 'all' } });
    expect(loose.status).toBe('completed');
    expect((await owner.client.schedules.list()).items).toEqual([]);
  });

  it.each([
    [{ agent: 'nobody' }, 'There is no agent named "nobody".'],
    [{ timeZone: 'Europe/Atlantis' }, 'must be a time zone'],
    [{ cadence: { kind: 'cron', expression: '0 9 31 2 *' } }, 'never fires'],
  ])('is refused before the person is asked, if it has %j', async (flaw, cause) => {
    const { status, requests } = await propose(await world.person(), { ...PROPOSAL, ...flaw });
    expect(status).toBe('completed');
    expect(requests[1]?.toolResults[0]).toContain(cause);
  });

  it('is not offered for somebody who may not keep schedules', async () => {
    const person = await world.person(await roleWith('chat', 'tools.change'));
    const { status, requests } = await propose(person, PROPOSAL);
    expect(status).toBe('completed');
    expect(requests[0]?.tools).not.toContain('schedules__propose');
  });
});
