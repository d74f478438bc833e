import { gate, sql, until } from '@capstan/testkit';
import { afterEach, expect, it } from 'vitest';
import { DRAWS, ORDER, showing, signalledInCall } from './surfaced.ts';
import { READ_ONLY, statusesOf, useWorld } from './world.ts';

const world = await useWorld();
const { model, client, stack } = world;

afterEach(async () => {
  await until('both producers', () => stack.pids('turn-producer').length === 2);
  for (const pid of stack.pids()) process.kill(pid, 'SIGCONT');
});

async function waitingOnTool(tool: object = {}) {
  const held = gate();
  const tools = await world.tools([
    { name: 'send', run: () => held.pass().then(() => 'sent'), ...tool },
  ]);
  const script = model.script(({ toolResults }) =>
    toolResults.length > 0
      ? { text: toolResults.join() }
      : { calls: [{ name: tools.named('send') }] },
  );
  const asked = await world.ask(script.tag, { tools: [tools.grant] });
  await held.reached;
  return { asked, held, tools, requests: script.requests };
}

async function scopeOf(turnId: string) {
  const rows = await sql<{ epoch: number; strikes: number }>(
    stack.databaseUrl,
    'SELECT epoch, strikes FROM scopes WHERE job_id = $1',
    [turnId],
  );
  return rows[0]!;
}

it('after a kill, withdraws a half answer, joins a running call and buys nothing twice', async () => {
  const sending = await waitingOnTool();
  const { tag } = model.script(({ number }) =>
    number ? { text: 'Second.' } : { reasoning: 'Hm.', text: 'First', ending: 'hang' },
  );
  const talking = await world.ask(tag);
  await world.hear(talking, 'First');
  stack.signal('turn-producer', 'SIGKILL');

  const talked = await world.settled(talking);
  expect(talked.transcript.parts).toMatchObject([{ text: 'Second.' }]);
  expect(statusesOf(talked, 'model')).toEqual(['lost', 'done']);
  // The whole reservation, which covers 1,000 tokens of output at $10 a million.
  expect(talked.calls[0]!.usd).toBeGreaterThan(0.01);

  await until('the takeover', async () => (await scopeOf(sending.asked.turnId)).epoch === 2);
  sending.held.open();
  expect((await world.settled(sending.asked)).text).toBe('sent');
  expect([sending.tools.calls.length, sending.requests.length]).toEqual([1, 2]);
});

it('lets a frozen producer write nothing and run nothing when it wakes', async () => {
  const tools = await world.tools([{ name: 'send' }]);
  const [stale, fresh] = [gate(), gate()];
  const { tag, requests } = model.script(({ number }) =>
    number
      ? { text: ['Fresh', fresh, '.'] }
      : { text: ['Stale', stale, ' text'], calls: [{ name: tools.named('send') }] },
  );
  const asked = await world.ask(tag, { tools: [tools.grant] });
  await world.hear(asked, 'Stale');
  // Nothing tells which producer has the turn, so the second is frozen unless it took over.
  const [first, second] = stack.pids('turn-producer') as [number, number];
  process.kill(first, 'SIGSTOP');
  if (!(await until('a takeover', () => requests[1], 6000).catch(() => false))) {
    process.kill(first, 'SIGCONT');
    process.kill(second, 'SIGSTOP');
  }
  await fresh.reached;
  stale.open();
  stack.signal('turn-producer', 'SIGCONT');
  await requests[0]!.closed;
  fresh.open();
  expect((await world.settled(asked)).text).toBe('Fresh.');
  expect(tools.calls).toEqual([]);
});

it('on SIGTERM, lets a model call finish and hands the rest over without a strike', async () => {
  const sending = await waitingOnTool();
  const held = gate();
  const calls = [{ name: 'math__calculate', args: { expression: '6*7' } }];
  const { tag, requests } = model.script(({ toolResults }) =>
    toolResults.length > 0 ? { text: toolResults } : { text: ['It is ', held], calls },
  );
  const talking = await world.ask(tag, { tools: ['math__*'] });
  await held.reached;
  stack.signal('turn-producer', 'SIGTERM');
  await until('the hand-over', async () => {
    const released = 'SELECT FROM scopes WHERE job_id = $1 AND (lease_until IS NULL OR epoch > 1)';
    return (await sql(stack.databaseUrl, released, [sending.asked.turnId])).length;
  });
  held.open();
  sending.held.open();

  const talked = await world.settled(talking);
  expect([talked.text, statusesOf(talked, 'model'), requests.length]).toEqual([
    'It is 42',
    ['done', 'done'],
    2,
  ]);
  expect((await world.settled(sending.asked)).text).toBe('sent');
  expect((await scopeOf(sending.asked.turnId)).strikes).toBe(0);
});

it('fails a turn that keeps killing its workers, with the reason', async () => {
  const { tag } = model.script(() => ({ text: 'Boom', ending: 'hang' }));
  const asked = await world.ask(tag);
  await world.hear(asked, 'Boom');
  await sql(stack.databaseUrl, 'UPDATE scopes SET strikes = 4 WHERE job_id = $1', [asked.turnId]);
  stack.signal('turn-producer', 'SIGKILL');
  expect((await world.settled(asked)).transcript.error).toMatchObject({ code: 'crash_loop' });
});

it('stops a turn and keeps its text while no producer answers', async () => {
  const asked = await world.ask(model.script(() => ({ text: 'So far', ending: 'hang' })).tag);
  await world.hear(asked, 'So far');
  stack.signal('turn-producer', 'SIGSTOP');
  await client.cancelTurn(asked.turnId);
  expect(await world.settled(asked)).toMatchObject({ status: 'cancelled', text: 'So far' });
});

it('after a killed gateway, repeats only what is safe, and calls the rest unknown', async () => {
  const [looking, idempotent, sending] = [
    await waitingOnTool({ hints: READ_ONLY }),
    await waitingOnTool({ hints: { idempotentHint: true } }),
    await waitingOnTool(),
  ];
  const shows = model.script(showing(ORDER));
  const drawing = await signalledInCall(stack, 'SIGKILL', () => world.ask(shows.tag, DRAWS));
  for (const { held, asked, tools } of [looking, idempotent]) {
    held.open();
    expect((await world.settled(asked)).text).toBe('sent');
    expect(new Set(tools.calls.map((call) => call.idempotencyKey)).size).toBe(1);
    expect(tools.calls).toHaveLength(2);
  }
  const turn = await world.settled(sending.asked);
  expect([statusesOf(turn, 'tool'), sending.tools.calls.length]).toEqual([['unknown'], 1]);
  expect(turn.text).toContain('unknown');

  await world.settled(drawing);
  expect(shows.requests[1].toolResults).toEqual([expect.stringContaining('"order" is created')]);
  expect((await client.surfaces.list(drawing.threadId)).entries).toHaveLength(1);
});

it('lets a stopping gateway finish its call', async () => {
  const { asked, held } = await waitingOnTool();
  stack.signal('mcp-gateway', 'SIGTERM');
  await until(
    'the gateway to stop taking work',
    async () => (await world.request('GET', '/health')).status === 503,
  );
  held.open();
  expect((await world.settled(asked)).text).toBe('sent');
});
