import { envelop, SCHEDULED_RUN_WORKFLOW, TURNS_QUEUE } from '@capstan/contracts';
import { gate, holdLocks, sql, until } from '@capstan/testkit';
import { describe, expect, it, onTestFinished } from 'vitest';
import { temporalOf } from './embedded-temporal.ts';
import { glutton } from './glutton.ts';
import { runReaching, runToEnd, scheduleOf, wordsOf } from './scheduled.ts';
import { READ_ONLY, unique, useWorld } from './world.ts';

const world = await useWorld();
const { model, stack } = world;

/** An editor's schedule, whose runs answer `Answer 0.`, `Answer 1.` and so on. */
async function setUp(before: () => Promise<unknown> = async () => {}) {
  const person = await world.person();
  const { tag, requests } = model.script(async ({ number }) => {
    await before();
    return { text: `Answer ${number}.` };
  });
  const agent = await world.agent();
  const schedule = await scheduleOf(person, { agent, prompt: tag });
  return { person, schedules: person.client.schedules, agent, schedule, tag, requests };
}

describe('a run', () => {
  it('is told that nobody is there, sees the previous answer, and arrives unread', async () => {
    const { person, schedules, schedule, requests } = await setUp();
    const first = await runToEnd(person, schedule);
    const second = await runToEnd(person, schedule);
    expect(second).toMatchObject({ status: 'completed', excerpt: 'Answer 1.', trigger: 'manual' });
    expect(second.spend).toEqual((await person.client.getTurn(second.turnId!)).spend);
    expect(requests[0]!.tools).not.toContain('ask_person');
    expect(wordsOf(requests[0]!)).toMatch(/Nobody is there.*no answer of an earlier run/);
    expect(wordsOf(requests[1]!)).toMatch(/<previous_answer>\\nAnswer 0\./);

    const unread = async () => (await schedules.listNotes({ unread: true })).items;
    const notes = await unread();
    expect(notes).toMatchObject([
      { kind: 'result', run: second, schedule: { name: 'Digest' } },
      { kind: 'result', run: first },
    ]);
    await expect(world.client.schedules.markNoteRead(notes[0]!.id)).rejects.toMatchObject({
      status: 404,
    });
    await world.client.schedules.markNotesRead();
    await schedules.markNotesRead({ runId: first.id });
    expect(await unread()).toMatchObject([{ run: second }]);
    await schedules.markNoteRead(notes[0]!.id);
    expect(await unread()).toEqual([]);
  });

  it('happens once for a key, and is skipped while another is going', async () => {
    const held = gate();
    const { person, schedule, schedules, requests } = await setUp(() => held.pass());
    const runNow = (headers = {}) =>
      person.request('POST', `/schedules/${schedule.id}/runs`, {}, headers);
    const answers = await Promise.all([1, 2, 3].map(() => runNow({ 'idempotency-key': 'one' })));
    expect(answers.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 200, 201]);
    expect((await runNow()).status).toBe(400);
    expect(await schedules.runNow(schedule.id)).toMatchObject({
      status: 'skipped',
      threadId: null,
    });

    held.open();
    const run = await runReaching(person, await schedules.runNow(schedule.id, 'one'));
    expect([run.status, requests.length]).toEqual(['completed', 1]);
    expect((await schedules.listRuns(schedule.id)).items).toHaveLength(2);
  });

  it('begins once at an alarm that is doubled, and not at one for which nothing is due', async () => {
    const { person, schedule, schedules, requests } = await setUp();
    const { workflow } = await temporalOf(stack);
    const ring = () =>
      workflow.execute(SCHEDULED_RUN_WORKFLOW, {
        workflowId: unique('alarm'),
        taskQueue: TURNS_QUEUE,
        args: [envelop({ scheduleId: schedule.id })],
      });
    await ring();
    expect((await schedules.listRuns(schedule.id)).items).toEqual([]);

    await sql(
      stack.databaseUrl,
      `UPDATE schedules SET due_at = now() - interval '1 second' WHERE id = $1`,
      [schedule.id],
    );
    await Promise.all([ring(), ring()]);
    const { items } = await schedules.listRuns(schedule.id);
    expect(items).toMatchObject([{ trigger: 'schedule' }]);
    expect([(await runReaching(person, items[0]!)).status, requests.length]).toEqual([
      'completed',
      1,
    ]);
  });

  it('happens once, though admission is killed between opening it and admitting its turn', async () => {
    const { person, schedule, schedules, requests } = await setUp();
    const release = await holdLocks(stack.databaseUrl, 'LOCK TABLE turns IN SHARE MODE');
    onTestFinished(release);
    const lost = person
      .request('POST', `/schedules/${schedule.id}/runs`, {}, { 'idempotency-key': 'one' })
      .catch(() => undefined);
    const held = `FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND query LIKE '%admit_turn%'`;
    await until(
      'an admission',
      async () => (await sql(stack.databaseUrl, `SELECT ${held}`)).length > 0,
    );
    stack.signal('admission', 'SIGKILL');
    // PostgreSQL would otherwise finish the statement of a client that has gone.
    await sql(stack.databaseUrl, `SELECT pg_terminate_backend(pid, 5000) ${held}`);
    await release();
    await lost;
    await stack.ready();

    const { items } = await schedules.listRuns(schedule.id);
    const run = await runReaching(person, items[0]!);
    expect([items.length, run.status, requests.length]).toEqual([1, 'completed', 1]);
    expect(await schedules.runNow(schedule.id, 'one')).toEqual(run);
    expect((await schedules.listNotes()).items).toHaveLength(1);
  });

  it('uses the profile as it is when it starts', async () => {
    const { person, schedule, agent, requests } = await setUp();
    await stack.admin.applyConfig({
      profiles: [{ name: agent, model: `${agent}/scripted`, temperature: 0.25 }],
    });
    await runToEnd(person, schedule);
    expect(requests[0]!.body.temperature).toBe(0.25);
  });

  it("is shown no more of a long answer than suits its model's window", async () => {
    const person = await world.person();
    const agent = await world.agent();
    const models = [{ id: 'scripted', contextWindow: 3000, maxOutputTokens: 1000 }];
    await stack.admin.applyConfig({ providers: [{ name: agent, baseUrl: model.url, models }] });
    const { tag, requests } = model.script(() => ({ text: `First. ${'On, '.repeat(5000)}last.` }));
    const schedule = await scheduleOf(person, { agent, prompt: tag });
    await runToEnd(person, schedule);
    expect((await runToEnd(person, schedule)).status).toBe('completed');
    expect(wordsOf(requests[1]!)).toMatch(/First\..*characters cut.*last\./);
  });

  it('takes automatic grants of budget, asks nobody for more, and reports what it has', async () => {
    const person = await world.person();
    const autoGrant = { usd: 0.03, times: 1 };
    const { agent, tag } = await glutton(world, { usd: 0.03, onExhausted: 'ask', autoGrant });
    const run = await runToEnd(person, await scheduleOf(person, { agent, prompt: tag }));
    expect(run).toMatchObject({ status: 'partial', reason: expect.stringContaining('spent') });
    expect((await person.client.spending.ofTurn(run.turnId!)).requests).toMatchObject([
      { automatic: true },
    ]);
    expect((await person.client.schedules.listNotes({ unread: true })).items).toMatchObject([
      { run },
    ]);
  });

  it('pauses its schedule when it is the tenth failure in a row, and says why', async () => {
    const { schedules, schedule, agent } = await setUp();
    await stack.admin.applyConfig({
      agents: [{ name: agent, instructions: 'Help.', profile: agent, teams: ['others'] }],
    });
    for (let count = 0; count < 10; count++) {
      expect(await schedules.get(schedule.id)).toMatchObject({ enabled: true });
      expect(await schedules.runNow(schedule.id)).toMatchObject({ status: 'failed', turnId: null });
    }
    expect(await schedules.get(schedule.id)).toMatchObject({
      enabled: false,
      pausedBy: 'failures',
    });
    expect((await schedules.listNotes({ unread: true })).items[0]).toMatchObject({
      kind: 'paused',
      reason: expect.stringMatching(/10 times in a row.*not open to/),
    });
  });

  it('is stopped, and its schedule paused, when its owner is archived', async () => {
    const held = gate();
    const { schedules, schedule, requests } = await setUp(() => held.pass());
    const run = await schedules.runNow(schedule.id);
    await until('the model call', () => requests.length > 0);
    await stack.admin.users.update(schedule.owner.id, { archived: true });
    expect((await runReaching(world, run)).status).toBe('cancelled');
    expect(await stack.admin.schedules.get(schedule.id)).toMatchObject({
      enabled: false,
      pausedBy: 'archived',
    });
  });
});

describe("a run's record", () => {
  it('is not among the chats, takes nothing new, and is read by few', async () => {
    const { person, schedule, tag } = await setUp();
    const run = await runToEnd(person, schedule);
    expect((await person.client.listThreads()).items).toEqual([]);
    const refusal = { status: 403, code: 'run_record' };
    await expect(person.client.send(run.threadId!, 'More')).rejects.toMatchObject(refusal);
    await expect(
      person.client.files.upload(run.threadId!, 'a.txt', new Blob(['a'])),
    ).rejects.toMatchObject(refusal);

    expect((await stack.admin.schedules.listRunMessages(schedule.id, run.id)).items).toMatchObject([
      { text: tag, origin: { kind: 'schedule', runId: run.id } },
      { text: 'Answer 0.' },
    ]);
    await expect(stack.admin.schedules.runNow(schedule.id)).rejects.toMatchObject({ status: 403 });
    const stranger = (await world.person()).client;
    for (const attempt of [
      () => stranger.schedules.listRuns(schedule.id),
      () => stranger.schedules.listRunMessages(schedule.id, run.id),
      () => stranger.schedules.runNow(schedule.id),
      () => stranger.copyThread(run.threadId!),
      () => stack.admin.copyThread(run.threadId!),
    ]) {
      await expect(attempt()).rejects.toMatchObject({ status: 404 });
    }
  });

  it('is copied, with its files, into a chat that outlives the schedule', async () => {
    const person = await world.person();
    const { client } = person;
    const held = gate();
    const whole = 'A long finding. '.repeat(10_000);
    const tools = await world.tools([
      { name: 'look', hints: READ_ONLY, run: () => held.pass().then(() => whole) },
    ]);
    const { tag, requests } = model.script(({ number }) =>
      number ? { text: `Answer ${number}.` } : { calls: [{ name: tools.named('look'), args: {} }] },
    );
    const agent = await world.agent({ tools: [tools.grant] });
    const schedule = await scheduleOf(person, { agent, prompt: tag });
    const run = await client.schedules.runNow(schedule.id);
    await expect(client.copyThread(run.threadId!)).rejects.toMatchObject({ code: 'busy' });
    held.open();
    await runReaching(person, run);

    const chat = await client.copyThread(run.threadId!);
    await expect(client.copyThread(chat.id)).rejects.toMatchObject({ code: 'not_a_record' });
    await client.deleteThread(run.threadId!);
    await client.schedules.delete(schedule.id);
    expect((await client.listThreads()).items).toMatchObject([{ id: chat.id, title: 'Digest' }]);
    const [file] = (await client.files.list(chat.id)).items;
    expect(await (await client.files.download(chat.id, file!.id)).text()).toBe(whole);
    expect((await client.listMessages(chat.id)).items[1]).toMatchObject({
      text: 'Answer 1.',
      spend: { usd: 0 },
      transcript: { parts: [{ files: [{ id: file!.id }] }, {}] },
    });

    expect((await person.settled(await person.say(chat.id, 'Why?'))).text).toBe('Answer 2.');
    expect(wordsOf(requests[2]!)).toContain('Answer 1.');
    expect(wordsOf(requests[2]!)).not.toContain('Nobody is there');
    expect(requests[2]!.tools).toContain('ask_person');
  });
});
