import type { NewSchedule, Permission } from '@capstan/contracts';
import { gate, sql, until } from '@capstan/testkit';
import { expect, it } from 'vitest';
import { planned } from './planned.ts';
import { runReaching, runToEnd, scheduleOf, wordsOf } from './scheduled.ts';
import { READ_ONLY, unique, useWorld } from './world.ts';

const world = await useWorld();
const { model, stack } = world;

const RISKY = { destructiveHint: true };
const NAMES = ['look', 'erase', 'send', 'export'];
const RIGHTS: Permission[] = ['chat', 'tools.change', 'approvals.skip', 'schedules.create'];

/** A person of a role of their own, and a server on which all but `look` need approval. */
async function setUp() {
  const role = unique('role');
  const lose = (right?: Permission) =>
    stack.admin.applyConfig({
      roles: [{ name: role, permissions: RIGHTS.filter((held) => held !== right) }],
    });
  await lose();
  const person = await world.person(role);
  const tools = await world.tools(
    NAMES.map((name) => ({ name, hints: name === 'look' ? READ_ONLY : RISKY })),
    { alwaysConfirm: ['export'] },
  );
  const agent = await world.agent({ tools: [tools.grant] });
  const callsOf = (names: string[]) => names.map((name) => ({ name: tools.named(name), args: {} }));
  async function calling(names: string[], approvals?: NewSchedule['approvals']) {
    const { tag, requests } = model.script(({ toolResults }) =>
      toolResults.length > 0 ? { text: 'Done.' } : { calls: callsOf(names) },
    );
    return { requests, schedule: await scheduleOf(person, { agent, prompt: tag, approvals }) };
  }
  const ran = () => tools.calls.map(({ name }) => name).toSorted();
  return { person, tools, agent, lose, calling, callsOf, ran };
}

it('refuses a call that needs approval, tells the model, and reports it', async () => {
  const { person, tools, calling, ran } = await setUp();
  const { schedule, requests } = await calling(['look', 'erase']);
  const run = await runToEnd(person, schedule);
  expect(run).toMatchObject({ status: 'completed', refusedTools: [tools.named('erase')] });
  expect(ran()).toEqual(['look']);
  expect(requests[1]!.toolResults[1]).toContain('nobody is there');
  expect((await person.client.interrupts.list({})).items).toEqual([]);
  const trail = await stack.admin.audit.list({ turnId: run.turnId!, action: 'tool.refused' });
  expect(trail.items).toMatchObject([{ outcome: 'unattended', userId: schedule.owner.id }]);
});

it("tells a plan's steps that nobody is there, and refuses their calls too", async () => {
  const { person, tools, callsOf, ran } = await setUp();
  const plan = planned(world, [{ id: 'a' }], {
    worker: ({ toolResults }) =>
      toolResults.length > 0 ? { text: 'Left undone.' } : { calls: callsOf(['erase']) },
  });
  const agent = await plan.agent({ tools: [tools.grant] });
  const run = await runToEnd(person, await scheduleOf(person, { agent, prompt: plan.tag }));
  expect([run.excerpt, run.refusedTools, ran()]).toEqual([
    'The answer.',
    [tools.named('erase')],
    [],
  ]);
  expect(plan.of('planner')[0]!.shown).toContain('Nobody is there');
  expect(plan.of('worker')[0]!.shown).toContain('Nobody is there');
});

it('lets calls wait in the inbox, and reports one that nobody answered', async () => {
  const { person, tools, calling, ran } = await setUp();
  const { interrupts, schedules } = person.client;
  const { schedule } = await calling(['erase', 'send'], { onApproval: 'wait' });
  const run = await runReaching(person, await schedules.runNow(schedule.id), 'paused');
  expect((await schedules.runNow(schedule.id)).status).toBe('skipped');
  expect((await person.admit(run.threadId!, 'Never mind')).status).toBe(403);

  const { items } = await interrupts.list({ status: 'open' });
  const idOf = (name: string) => items.find(({ tool }) => tool === tools.named(name))!.id;
  await interrupts.answer(idOf('erase'), { decision: 'approve' });
  await sql(stack.databaseUrl, 'UPDATE interrupts SET expires_at = now() WHERE id = $1', [
    idOf('send'),
  ]);
  expect(await runReaching(person, run)).toMatchObject({
    status: 'completed',
    refusedTools: [tools.named('send')],
  });
  expect(ran()).toEqual(['erase']);
});

it('skips approval for the named tools alone', async () => {
  const { person, tools, calling, ran } = await setUp();
  const { schedule } = await calling(['erase', 'send'], { skip: [tools.named('erase')] });
  const run = await runToEnd(person, schedule);
  expect([ran(), run.refusedTools]).toEqual([['erase'], [tools.named('send')]]);
  const trail = await stack.admin.audit.list({ turnId: run.turnId!, action: 'approval' });
  expect(trail.items).toMatchObject([{ action: 'approval.bypassed', outcome: 'skipped' }]);
});

it('skips all but what must always be confirmed, for as long as its owner may', async () => {
  const { person, tools, calling, lose, ran } = await setUp();
  const { schedule, requests } = await calling(['erase', 'send', 'export'], { skip: 'all' });
  expect((await runToEnd(person, schedule)).refusedTools).toEqual([tools.named('export')]);
  await lose('approvals.skip');
  expect((await runToEnd(person, schedule)).refusedTools).toHaveLength(3);
  expect(ran()).toEqual(['erase', 'send']);

  await lose('tools.change');
  await runToEnd(person, schedule);
  expect(requests.at(-1)!.tools).toEqual([tools.named('look')]);
});

it('fails a run whose owner may no longer keep schedules', async () => {
  const { person, calling, lose } = await setUp();
  const { schedule, requests } = await calling(['look']);
  await lose('schedules.create');
  await sql(stack.databaseUrl, `SELECT open_run($1, 'manual', 'key', NULL, NULL, 'Digest')`, [
    schedule.id,
  ]);
  const [run] = (await person.client.schedules.listRuns(schedule.id)).items;
  expect((await runReaching(person, run!)).reason).toContain('schedules.create');
  expect(requests).toEqual([]);
});

it('lasts until work that it handed on has come back, and lends that work no skip', async () => {
  const { person, tools, callsOf, ran } = await setUp();
  const { schedules } = person.client;
  const held = gate();
  const expert = await world.agent({ instructions: 'Advise.', tools: [tools.grant] });
  const asker = await world.agent({ handsTo: [expert] });
  const { tag, requests } = model.script(async (request) => {
    const { number, tools: offered, toolResults } = request;
    const args = { agent: expert, task: tag, constraints: 'None.', expecting: 'A line.' };
    if (number === 0) return { calls: [{ name: 'message_agent', args }] };
    if (!offered.includes(tools.named('erase')))
      return { text: wordsOf(request).includes('Advice.') ? 'Heard.' : 'Asked.' };
    await held.pass();
    return toolResults.length > 0 ? { text: 'Advice.' } : { calls: callsOf(['erase']) };
  });
  const approvals = { skip: 'all' } as const;
  const schedule = await scheduleOf(person, { agent: asker, prompt: tag, approvals });
  const started = await schedules.runNow(schedule.id);
  await person.settled({ threadId: started.threadId!, turnId: started.turnId! });
  expect((await schedules.runNow(schedule.id)).status).toBe('skipped');
  await expect(person.client.copyThread(started.threadId!)).rejects.toMatchObject({ code: 'busy' });

  held.open();
  const run = await runReaching(person, started);
  expect(run).toMatchObject({
    status: 'completed',
    excerpt: 'Heard.',
    refusedTools: [tools.named('erase')],
  });
  expect(ran()).toEqual([]);
  expect(requests.filter((request) => !wordsOf(request).includes('Nobody is there'))).toEqual([]);
  const followUp = wordsOf(requests.at(-1)!);
  expect(followUp.match(/Nobody is there|no answer of an earlier run/g)).toHaveLength(2);
  expect(run.spend?.tokens).toBe(requests.length * 110);
  expect((await schedules.listNotes()).items).toHaveLength(1);
});

it('is stopped together with the work that it handed on', async () => {
  const person = await world.person();
  const held = gate();
  const expert = await world.agent({ instructions: 'Advise.' });
  const asker = await world.agent({ handsTo: [expert] });
  const { tag, requests } = model.script(async ({ number, body }) => {
    const args = { agent: expert, task: tag, constraints: 'None.', expecting: 'A line.' };
    if (body.messages[0]?.content === 'Advise.') await held.pass();
    return number === 0 ? { calls: [{ name: 'message_agent', args }] } : { text: 'Asked.' };
  });
  const schedule = await scheduleOf(person, { agent: asker, prompt: tag });
  const run = await person.client.schedules.runNow(schedule.id);
  await person.settled({ threadId: run.threadId!, turnId: run.turnId! });
  await until("the expert's model call", () => requests.length === 3);

  await person.client.cancelTurn(run.turnId!);
  expect((await runReaching(person, run)).status).toBe('cancelled');
  await Promise.all(requests.map(({ closed }) => closed));
  expect((await person.client.schedules.listNotes()).items).toEqual([]);
});
