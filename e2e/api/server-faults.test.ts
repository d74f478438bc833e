import { setTimeout as sleep } from 'node:timers/promises';
import { gate, sql, until } from '@capstan/testkit';
import { WorkflowExecutionAlreadyStartedError } from '@temporalio/client';
import { expect, it } from 'vitest';
import { temporalOf } from './embedded-temporal.ts';
import { statusesOf, useWorld } from './world.ts';

const world = await useWorld();
const { model, client, stack } = world;

// Longer than a lease, and than Temporal's heartbeat timeout.
const LONG_OUTAGE_MS = 4500;

/** Two turns: one in mid-message and one in a side effect. `finish` lets both calls return. */
async function midTurn() {
  const [talk, send] = [gate(), gate()];
  const tools = await world.tools([{ name: 'send', run: () => send.pass().then(() => 'sent') }]);
  const sender = model.script(({ toolResults }) =>
    toolResults.length > 0 ? { text: toolResults } : { calls: [{ name: tools.named('send') }] },
  );
  const talker = model.script(() => ({ text: ['One', talk, ' two.'] }));
  const sending = await world.ask(sender.tag, { tools: [tools.grant] });
  const talking = await world.ask(talker.tag);
  await Promise.all([send.reached, world.hear(talking, 'One')]);
  return {
    finish: () => [talk, send].forEach((held) => held.open()),
    async outcome() {
      await stack.ready();
      const [talked, sent] = [await world.settled(talking), await world.settled(sending)];
      return {
        texts: [talked.text, sent.text],
        calls: [talker.requests.length, sender.requests.length, tools.calls.length],
        tool: statusesOf(sent, 'tool'),
      };
    },
  };
}
const UNHARMED = { texts: ['One two.', 'sent'], calls: [1, 2, 1], tool: ['done'] };

it.each(['postgres', 'nats', 'temporal', 'admission'])(
  'stores the results in hand when %s is killed, and repeats no call',
  async (name) => {
    const turns = await midTurn();
    stack.signal(name, 'SIGKILL');
    turns.finish();
    expect(await turns.outcome()).toEqual(UNHARMED);
  },
);

it('takes nothing from a healthy worker after the database was away for longer than a lease', async () => {
  const turns = await midTurn();
  const backends = await sql<{ pid: number }>(
    stack.databaseUrl,
    `SELECT pid FROM pg_stat_activity WHERE backend_type = 'client backend' AND application_name <> ''`,
  );
  const pids = [...stack.pids('postgres'), ...backends.map(({ pid }) => pid)];
  for (const pid of pids) process.kill(pid, 'SIGSTOP');
  await sleep(LONG_OUTAGE_MS);
  const health = await world.request('GET', '/health');
  for (const pid of pids) process.kill(pid, 'SIGCONT');
  expect(health.status).toBe(503);
  await stack.ready();
  turns.finish();
  expect(await turns.outcome()).toEqual(UNHARMED);
});

it('takes nothing from a healthy worker whose heartbeats Temporal has missed', async () => {
  const turns = await midTurn();
  stack.signal('temporal', 'SIGSTOP');
  await sleep(LONG_OUTAGE_MS);
  stack.signal('temporal', 'SIGCONT');
  await sleep(2000);
  turns.finish();
  expect(await turns.outcome()).toEqual(UNHARMED);
});

it('says 503 when a send has no known result, and makes one turn of its repeat', async () => {
  const { tag, requests } = model.script(() => ({ text: 'Once.' }));
  const threadId = await world.thread();
  stack.signal('postgres', 'SIGKILL');
  const unclear = await until('a 503', async () => {
    const response = await world.admit(threadId, tag, 'key');
    return response.status === 503 && response;
  });
  expect([unclear.headers.get('retry-after'), await unclear.json()]).toMatchObject([
    '1',
    { code: 'unavailable' },
  ]);
  await stack.ready();
  const { turnId } = await client.send(threadId, tag, { idempotencyKey: 'key', attempts: 20 });
  expect((await world.settled({ threadId, turnId })).text).toBe('Once.');
  expect(requests).toHaveLength(1);
});

it('has Temporal resume one turn and close another, with admission out of action', async () => {
  const temporal = await temporalOf(stack);
  const workflowOf = ({ turnId }: { turnId: string }) =>
    temporal.workflow.getHandle(`turn/${turnId}/leg/1`);
  const begin = async (seconds: number) => {
    const { tag } = model.script(({ number }) =>
      number ? { text: 'Second.' } : { text: 'First', ending: 'hang' },
    );
    const asked = await world.ask(tag, { budget: { seconds } });
    await world.hear(asked, 'First');
    await until('its workflow', () =>
      workflowOf(asked)
        .describe()
        .catch(() => false),
    );
    return asked;
  };
  const [patient, hurried] = [await begin(60), await begin(2)];
  stack.signal('admission', 'SIGSTOP');
  try {
    stack.signal('turn-producer', 'SIGKILL');
    await Promise.all([workflowOf(patient).result(), workflowOf(hurried).result()]);
  } finally {
    stack.signal('admission', 'SIGCONT');
  }
  expect(await world.settled(patient)).toMatchObject({ status: 'completed', text: 'Second.' });
  expect(await world.settled(hurried)).toMatchObject({ status: 'partial', text: 'First' });

  const again = {
    workflowId: workflowOf(patient).workflowId,
    workflowIdReusePolicy: 'REJECT_DUPLICATE',
  } as const;
  await expect(temporal.workflow.start('turnLeg', { ...again, taskQueue: 'none' })).rejects.toThrow(
    WorkflowExecutionAlreadyStartedError,
  );
});
