import { gate, sql, until } from '@capstan/testkit';
import { expect, it } from 'vitest';
import { planned } from './planned.ts';
import { READ_ONLY, statusesOf, useWorld, type Asked } from './world.ts';

const world = await useWorld();
const { model, client, stack } = world;

async function ask(agent: string, message: string): Promise<Asked> {
  return world.say((await client.createThread(agent)).id, message);
}

function queued(target: string, count: number): Promise<unknown> {
  return until(`${count} queued calls`, async () => {
    const rows = await sql(stack.databaseUrl, 'SELECT FROM queued_calls WHERE target = $1', [
      target,
    ]);
    return rows.length === count;
  });
}

async function capProvider(name: string, maxConcurrentCalls: number): Promise<void> {
  const provider = (await stack.admin.getConfig()).providers.find((one) => one.name === name)!;
  await stack.admin.applyConfig({ providers: [{ ...provider, maxConcurrentCalls }] });
}

it("holds turns to a provider's cap, says why they wait, and follows a change at once", async () => {
  const held = gate();
  const { tag, requests } = model.script(() => ({ text: [held, 'Done.'] }));
  const agent = await world.agent();
  await capProvider(agent, 2);
  const holders = await Promise.all([1, 2].map(() => ask(agent, tag)));
  await until('two requests', () => requests.length === 2);
  const [stopped, waiting] = await Promise.all([ask(agent, tag), ask(agent, tag)]);
  for await (const { event } of client.follow(waiting.turnId)) {
    if (JSON.stringify(event).includes('waiting_for_provider')) break;
  }
  await client.cancelTurn(stopped.turnId);
  expect(await world.settled(stopped)).toMatchObject({ status: 'cancelled', spend: { usd: 0 } });
  expect(requests).toHaveLength(2);

  await capProvider(agent, 3);
  await until('the third request', () => requests.length === 3);
  held.open();
  const turns = await Promise.all([waiting, ...holders].map((asked) => world.settled(asked)));
  expect(turns.map(({ text }) => text)).toEqual(Array(3).fill('Done.'));
  expect(JSON.stringify(turns[0]!.transcript.parts)).toMatch(new RegExp(`${agent}.*capped at 2`));
});

it("holds calls to a server's cap, and never sends one whose turn was stopped or ran out of time", async () => {
  const held = Promise.withResolvers<string>();
  const tools = await world.tools([{ name: 'look', hints: READ_ONLY, run: () => held.promise }], {
    maxConcurrentCalls: 2,
  });
  const { tag } = model.script(({ toolResults }) =>
    toolResults.length > 0
      ? { text: toolResults.join() }
      : { calls: [1, 2, 3].map((n) => ({ name: tools.named('look'), args: { n } })) },
  );
  const agent = await world.agent({ tools: [tools.grant] });
  const first = await ask(agent, tag);
  await until('two calls', () => tools.calls.length === 2);
  const stopped = await ask(agent, tag);
  await queued(`server/${tools.server}`, 4);
  await client.cancelTurn(stopped.turnId);
  const late = await world.ask(tag, { tools: [tools.grant], budget: { seconds: 5 } });
  const ended = await Promise.all([world.settled(stopped), world.settled(late)]);
  expect(ended.map((turn) => [turn.status, ...statusesOf(turn, 'tool')])).toEqual([
    ['cancelled', 'refused', 'refused', 'refused'],
    ['partial', 'refused', 'refused', 'refused'],
  ]);
  expect(tools.calls).toHaveLength(2);

  held.resolve('seen');
  expect(statusesOf(await world.settled(first), 'tool')).toEqual(['done', 'done', 'done']);
  expect(tools.calls).toHaveLength(3);
});

it("runs a plan's steps through one slot, which a killed worker does not keep", async () => {
  let requests = 0;
  const plan = planned(world, [{ id: 'a' }, { id: 'b' }, { id: 'c' }], {
    worker: () => ({ text: 'Found.', ...(++requests === 1 && { ending: 'hang' }) }),
  });
  const agent = await plan.agent();
  await capProvider(agent, 1);
  const asked = await ask(agent, plan.tag);
  await queued(`provider/${agent}`, 2);
  await until('the first request', () => requests > 0);
  expect(requests).toBe(1);
  stack.signal('step-worker', 'SIGKILL');
  expect([(await world.settled(asked)).status, requests]).toEqual(['completed', 4]);
});

it.each([0, 1.5, '2'])('refuses the cap %j, and names the key', async (maxConcurrentCalls) => {
  const response = await world.request('PUT', '/config', {
    providers: [{ name: 'capped', baseUrl: model.url, maxConcurrentCalls }],
  });
  expect(response.status).toBe(400);
  expect(await response.text()).toContain('maxConcurrentCalls');
});
