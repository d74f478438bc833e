import { deltaEvent, DONE_EVENT, gate, sql, startEverythingServer, until } from '@capstan/testkit';
import { expect, it, onTestFinished } from 'vitest';
import { READ_ONLY, statusesOf, unique, useWorld } from './world.ts';

const world = await useWorld();
const { model, client, stack } = world;

/** A model that makes these calls, and then repeats their results. */
function calling(calls: { name: string; args?: unknown }[]) {
  return model.script(({ toolResults }) =>
    toolResults.length > 0 ? { text: toolResults.join('|') } : { calls },
  );
}

it('runs calls side by side, records each before it acts, and keeps their order', async () => {
  const held = gate();
  const tools = await world.tools([
    { name: 'send', run: ({ n }) => held.pass().then(() => `sent ${Number(n)}`) },
  ]);
  const { tag } = calling([1, 2, 3].map((n) => ({ name: tools.named('send'), args: { n } })));
  const asked = await world.ask(tag, { tools: [tools.grant] });
  await until('all three calls', () => tools.calls.length === 3);
  const { items: calls } = await client.listCalls(asked.turnId);
  expect(statusesOf({ calls }, 'tool')).toEqual(['started', 'started', 'started']);
  held.open();
  expect((await world.settled(asked)).text).toBe('sent 1|sent 2|sent 3');
  for (const { args, idempotencyKey } of tools.calls) {
    expect(idempotencyKey).toBe(`${asked.turnId}/model/1/tool/${Number(args.n)}`);
  }
});

it('holds a conversation through a third-party MCP server', async () => {
  const everything = await startEverythingServer();
  onTestFinished(() => everything.close());
  const server = unique('everything');
  await client.applyConfig({
    mcpServers: [{ name: server, url: everything.url, requireConfirmation: false }],
  });
  const [sum, echo] = [`ext__${server}__get-sum`, `ext__${server}__echo`];
  const asked = await world.ask(calling([{ name: sum, args: { a: 20, b: 22 } }]).tag, {
    tools: [sum, echo],
  });
  expect((await world.settled(asked)).text).toContain('42');
  const next = await world.say(
    asked.threadId,
    calling([{ name: echo, args: { message: 'ahoy' } }]).tag,
  );
  expect((await world.settled(next)).text).toContain('ahoy');
});

it('runs nothing that is ungranted, unknown or badly asked for, and tells the model why', async () => {
  const inputSchema = { type: 'object', properties: { n: { type: 'number' } }, required: ['n'] };
  const tools = await world.tools([
    { name: 'look', hints: READ_ONLY, inputSchema },
    { name: 'other', hints: READ_ONLY },
  ]);
  const look = tools.named('look');
  const { tag, requests } = calling([
    { name: tools.named('other') },
    { name: tools.named('erase') },
    { name: look, args: { n: 'one' } },
    { name: look, args: '{"n": 1' },
  ]);
  const turn = await world.settled(await world.ask(tag, { tools: [look, tools.named('erase')] }));
  expect(requests[0]!.tools).toEqual([look, 'ask_person']);
  expect(statusesOf(turn, 'tool')).toEqual(['refused', 'refused', 'refused', 'refused']);
  expect(requests[1]!.toolResults.slice(2)).toEqual([
    expect.stringMatching(/number/),
    expect.stringMatching(/JSON/),
  ]);
  expect(tools.calls).toEqual([]);
});

it('applies a revoked grant from the next call on', async () => {
  const name = unique('agent');
  const tools = await world.tools([
    { name: 'look', hints: READ_ONLY, run: () => world.agent({ name }) },
  ]);
  const { tag } = model.script(({ number }) =>
    number < 2 ? { calls: [{ name: tools.named('look') }] } : { text: 'Oh.' },
  );
  const turn = await world.settled(await world.ask(tag, { name, tools: [tools.grant] }));
  expect(statusesOf(turn, 'tool')).toEqual(['done', 'refused']);
});

it('says that a server is down, and works with the other tools', async () => {
  const dead = await world.tools([]);
  await dead.close();
  const { tag } = calling([{ name: 'math__calculate', args: { expression: '0.1 + 0.2' } }]);
  const turn = await world.settled(await world.ask(tag, { tools: [dead.grant, 'math__*'] }));
  expect(turn.text).toBe('0.3');
  expect(turn.transcript.parts[0]).toMatchObject({
    kind: 'notice',
    text: expect.stringContaining(dead.server),
  });
});

it('carries arguments and results that are too large for NATS, and keeps them whole', async () => {
  const large = `start${'é'.repeat(1_500_000)}end`;
  const tools = await world.tools([{ name: 'echo', hints: READ_ONLY, run: ({ text }) => text }]);
  const { tag, requests } = calling([{ name: tools.named('echo'), args: { text: large } }]);
  const turn = await world.settled(await world.ask(tag, { tools: [tools.grant] }));
  expect(requests[1]!.toolResults[0]).toMatch(
    /^This result is too large.*\nstarté+\n\[… \d+ characters cut …\]\né+end$/s,
  );
  const { result } = await client.getCall(
    turn.id,
    turn.calls.find((call) => call.kind === 'tool')!.id,
  );
  expect((result as { text: string }).text === large).toBe(true);
});

it('stops at the action limit, also within one reply, and reports what it has', async () => {
  const tools = await world.tools([{ name: 'send' }]);
  const { tag } = model.script(({ number, tools: offered }) =>
    offered.length > 0
      ? { calls: [1, 2].map((n) => ({ name: tools.named('send'), args: { n, number } })) }
      : { text: 'Three were sent.' },
  );
  const turn = await world.settled(await world.ask(tag, { tools: [tools.grant], maxActions: 3 }));
  expect([turn.status, turn.text, tools.calls.length]).toEqual(['partial', 'Three were sent.', 3]);
  expect(turn.transcript.parts.at(-1)).toMatchObject({ code: 'action_limit' });
});

it('stops going round in circles, and reports by itself if the model will not', async () => {
  const tools = await world.tools([{ name: 'look', hints: READ_ONLY, run: () => 'nothing here' }]);
  const { tag } = model.script(() => ({ calls: [{ name: tools.named('look') }] }));
  const asked = await world.ask(tag, { tools: [tools.grant] });
  const turn = await world.settled(asked);
  expect([turn.status, tools.calls.length]).toEqual(['partial', 9]);
  expect(turn.text).toContain('nothing here');
  const next = await world.say(asked.threadId, model.script(() => ({ text: 'Fine.' })).tag);
  expect((await world.settled(next)).text).toBe('Fine.');
});

it('sends reasoning and opaque data back, and stores each request as what it adds', async () => {
  const extra_content = { google: { thought_signature: 'signed' } };
  const call = { index: 0, id: 'x', function: { name: 'time__now', arguments: '' }, extra_content };
  const raw = [
    deltaEvent({ reasoning_content: 'Hm.' }),
    deltaEvent({ tool_calls: [call] }, 'tool_calls'),
    DONE_EVENT,
  ];
  const first = model.script(({ number }) => (number ? { text: 'Now.' } : { raw }));
  const asked = await world.ask(first.tag, { tools: ['time__*'] });
  await world.settled(asked);
  const second = model.script(() => ({ text: 'Yes.' }));
  const turn = await world.settled(await world.say(asked.threadId, second.tag));
  for (const { body } of [first.requests[1]!, second.requests[0]!]) {
    expect(body.messages[2]).toMatchObject({
      reasoning_content: 'Hm.',
      tool_calls: [{ extra_content }],
    });
  }

  const { id } = turn.calls.find(({ kind }) => kind === 'model')!;
  expect(
    await sql(stack.databaseUrl, 'SELECT request FROM calls WHERE id = $1', [id]),
  ).toMatchObject([{ request: [{ text: 'Now.' }, { text: second.tag }] }]);
  const roles = ['system', 'user', 'assistant', 'tool', 'assistant', 'user'];
  expect((await client.getCall(turn.id, id)).request).toMatchObject({
    tools: [{ name: 'time__now' }, { name: 'ask_person' }],
    messages: roles.map((role) => ({ role })),
  });
});
