import { gate, holdLocks, sql, startStack, until } from '@capstan/testkit';
import { afterAll, expect, it } from 'vitest';
import { asking, auditedAsks, verdictsOf } from './asking.ts';
import { temporalOf } from './embedded-temporal.ts';
import { ASKS_FIRST, EXPERT, HandedOff, promptOf, QUESTION, turnOf } from './handed-off.ts';
import { useWorld } from './world.ts';

const stack = await startStack({ replicas: 2, env: { CAPSTAN_HANDOFF_MAX_DEPTH: '2' } });
afterAll(() => stack.stop());
const world = await useWorld(stack);
const { client, model } = world;

/** Makes it as if so many seconds were left of the deadlines of a turn's hops. */
async function leave(seconds: number, askingTurnId: string): Promise<void> {
  await sql(
    stack.databaseUrl,
    `UPDATE hops SET deadline = now() + $2 * interval '1 second' WHERE asking_job_id = $1`,
    [askingTurnId, seconds],
  );
}

/** The asker hands its task to the expert, who hands it on to a third agent that asks the person. */
async function chain() {
  const third = await world.agent();
  const far = model.script(({ toolResults: [reply] }) =>
    reply ? { text: `Far: ${reply}` } : QUESTION,
  );
  const [handoff, asked] = await HandedOff.begin(world, {
    expert: { handsTo: [third] },
    answer: (_task, request) => {
      const [found] = /Far: .*/.exec(promptOf(request)) ?? [];
      if (found) return { text: `Near: ${found}` };
      if (request.toolResults.length > 0) return { text: 'I have passed it on.' };
      // The follow-up quotes only the start of a task, so it goes to the expert's script again.
      return asking({
        agent: third,
        task: `${'Dig. '.repeat(100)}${far.tag}`,
        constraints: '',
        expecting: '',
      });
    },
  });
  const [hop] = await handoff.reach('waiting');
  return { handoff, asked, hop: hop!, farTurnId: hop!.pausedTurnIds[0]! };
}

it('gives one answer and one line, though every process dies in the midst of each stage', async () => {
  const held = gate();
  const handoff = await HandedOff.prepare(world, {
    answer: () => (handoff.delivered.length > 1 ? { text: 'Seven.' } : { text: ['Six', held] }),
  });
  const killAll = () => ['admission', 'turn-producer'].map((name) => stack.signal(name, 'SIGKILL'));

  // The delivery is held up at the direct thread, which is locked.
  const [{ id: threadId } = { id: '' }] = await sql<{ id: string }>(
    stack.databaseUrl,
    `INSERT INTO threads (id, owner_id, agent, kind) VALUES (gen_random_uuid(), $1, $2, 'direct') RETURNING id`,
    [(await client.me()).id, handoff.agents.expert],
  );
  const release = await holdLocks(
    stack.databaseUrl,
    `SELECT FROM threads WHERE id = '${threadId}' FOR UPDATE`,
  );
  const asked = await handoff.ask();
  await until('a delivery under way', async () => {
    const waiting = `SELECT FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND query LIKE '%direct%'`;
    return (await sql(stack.databaseUrl, waiting)).length > 0;
  });
  const workflow = (await temporalOf(stack)).workflow.getHandle(`turn/${asked.turnId}/handoff`);
  expect((await workflow.describe()).status.name).toBe('RUNNING');
  killAll();
  await release();

  await held.reached;
  await stack.ready();
  killAll();
  await until('the second attempt', () => handoff.delivered.length === 2, 60_000);
  await stack.ready();

  expect((await handoff.followUp()).text.match(/Six|Seven/g)).toEqual(['Seven']);
  expect((await client.listMessages(threadId)).items).toMatchObject([
    { role: 'user' },
    { text: 'Seven.' },
  ]);
  expect((await client.listMessages(handoff.threadId)).items).toHaveLength(4);
}, 180_000);

it('makes one hop of an ask whose gateway dies before it can say that it was recorded', async () => {
  const handoff = await HandedOff.prepare(world);
  // The ask is held up in the write that records it, which goes through once its gateway is dead.
  const release = await holdLocks(stack.databaseUrl, 'LOCK hops IN SHARE MODE');
  const asked = await handoff.ask();
  await until('an ask under way', async () => {
    const waiting = `SELECT FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND query LIKE '%record_hop%'`;
    return (await sql(stack.databaseUrl, waiting)).length > 0;
  });
  stack.signal('mcp-gateway', 'SIGKILL');
  await release();

  expect((await handoff.followUp()).text).toContain('Done: Count.');
  expect(verdictsOf(await world.settled(asked))).toEqual(['asked']);
  expect(await auditedAsks(world, asked.turnId)).toEqual(['handoff.asked']);
  expect(handoff.delivered).toHaveLength(1);
}, 120_000);

it('expires a hop that queued past its deadline, and not one that waits for the person', async () => {
  const [handoff, asked] = await HandedOff.begin(world, { tasks: ['A', 'B'], answer: ASKS_FIRST });
  const [first] = await handoff.reach('waiting', 'queued');
  await leave(0, asked.turnId);
  await handoff.reach('waiting', 'expired');

  await handoff.reply(first!.turnId, 'In 1999');
  expect((await handoff.followUp()).text).toMatch(/In 1999.*deadline passed/s);
});

it("gives a hop's turn only the time that its queueing has left", async () => {
  const expert = await world.agent({ instructions: EXPERT });
  const [ahead] = await HandedOff.begin(world, { expert, answer: ASKS_FIRST });
  const [paused] = await ahead.reach('waiting');
  const [handoff, asked] = await HandedOff.begin(world, {
    expert,
    answer: () => ({ ending: 'hang' }),
  });
  await handoff.reach('queued');
  await leave(3, asked.turnId);
  await client.cancelTurn(paused!.turnId!);

  expect((await handoff.followUp()).text).toContain('It brought no answer.');
  await handoff.reach('expired');
});

it('brings an answer back through every link of a chain', async () => {
  const { handoff, hop, farTurnId } = await chain();
  await handoff.reply(farTurnId, 'In 1999');
  expect((await handoff.followUp()).text).toMatch(/Near: Far: .*In 1999/);
  expect((await client.listMessages(hop.threadId!)).items).toHaveLength(4);
});

it('stops a chain to its end', async () => {
  const { asked, hop, farTurnId } = await chain();
  await client.cancelTurn(asked.turnId);
  const [far] = (await client.listHandoffs(hop.threadId!)).items;
  expect(far).toMatchObject({ turnId: farTurnId, status: 'stopped', followUp: { status: 'none' } });
  expect((await world.settled(turnOf(far!))).status).toBe('cancelled');
});

it('closes the hops that were left when handoffs were switched off, and says so', async () => {
  const [handoff] = await HandedOff.begin(world, { tasks: ['A', 'B'], answer: ASKS_FIRST });
  const [first] = await handoff.reach('waiting', 'queued');
  await stack.restart({ CAPSTAN_HANDOFF_MAX_PER_TURN: '0' });

  await handoff.reach('closed', 'closed');
  expect((await handoff.followUp()).text.match(/switched off/g)).toHaveLength(2);
  expect((await world.settled(turnOf(first!))).status).toBe('cancelled');
  expect(handoff.delivered).toHaveLength(1);
}, 180_000);
