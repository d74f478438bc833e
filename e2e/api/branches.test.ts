import { allPages } from '@capstan/client';
import { agUi, gate, startA2aAgent, startRemoteAgent } from '@capstan/testkit';
import { expect, it } from 'vitest';
import { CHATGPT_EXPORT } from './chatgpt-export.ts';
import { HandedOff } from './handed-off.ts';
import { unique, useWorld } from './world.ts';

const world = await useWorld();
const { model, client } = world;

async function texts(threadId: string): Promise<string[]> {
  const messages = await allPages((page) => client.listMessages(threadId, { ...page, limit: 3 }));
  return messages.map(({ text }) => text);
}

async function say(threadId: string, message: string, options = {}): Promise<string> {
  return (await client.ask(threadId, message, options)).turnId;
}

it('answers an edit and a regeneration from their own branch, and switches between them', async () => {
  const { tag, requests } = model.script(({ number }) => ({ text: `Answer ${number}` }));
  const threadId = await world.thread();
  await say(threadId, tag);
  const red = await say(threadId, 'red');
  const blue = await say(threadId, 'blue', { replaces: red });
  const again = await client.regenerate(blue, { idempotencyKey: 'again' });
  await world.settled(again);

  expect(await client.regenerate(blue, { idempotencyKey: 'again' })).toEqual({
    ...again,
    outcome: 'existing',
  });
  expect(await texts(threadId)).toEqual([tag, 'Answer 0', 'blue', 'Answer 3']);
  expect(requests[3]!.body.messages).toEqual(requests[2]!.body.messages);
  expect((await client.listMessages(threadId)).items[2]!.siblings).toEqual([
    { turnId: red, wording: 0 },
    { turnId: blue, wording: 1 },
    { turnId: again.turnId, wording: 1 },
  ]);

  expect(await client.switchBranch(threadId, red)).toMatchObject({ headTurnId: red });
  await say(threadId, 'more');
  const seen = requests[4]!.body.messages.slice(1).map(({ content }) => content);
  expect(seen).toEqual([tag, 'Answer 0', 'red', 'Answer 1', 'more']);
  expect(await texts(threadId)).toEqual([...seen, 'Answer 4']);
});

it("refuses another person's turn, and a turn of another thread", async () => {
  const { threadId, turnId } = await world.ask('Hi');
  await client.waitFor(turnId);
  const stranger = (await world.person()).client;
  const elsewhere = await world.thread();
  for (const request of [
    () => stranger.regenerate(turnId),
    () => stranger.switchBranch(threadId, turnId),
    () => client.switchBranch(elsewhere, turnId),
    () => client.send(elsewhere, 'Edited', { replaces: turnId }),
  ]) {
    await expect(request()).rejects.toMatchObject({ status: 404 });
  }
  expect((await world.request('POST', `/turns/${turnId}/regenerate`)).status).toBe(201);
});

it('regenerates with another model in one copy, with its files, and leaves the original alone', async () => {
  const person = await world.person();
  const { tag, requests } = model.script(({ body }) => ({ text: `By ${body.model}` }));
  const [name, profile] = [unique('agent'), unique('other')];
  const threadId = await person.thread({ name });
  await client.applyConfig({ profiles: [{ name: profile, model: `${name}/larger` }] });
  await person.client.ask(threadId, tag);
  await person.client.files.upload(threadId, 'note.txt', 'Hello');
  const { turnId } = await person.client.ask(threadId, 'Read it');
  await person.client.ask(threadId, 'Later');

  await expect(person.client.regenerate(turnId, { profile: 'missing' })).rejects.toMatchObject({
    code: 'unknown_profile',
  });
  const options = { profile, idempotencyKey: 'once' };
  const [copy, repeat] = await Promise.all([
    person.client.regenerate(turnId, options),
    person.client.regenerate(turnId, options),
  ]);
  expect(repeat.turnId).toBe(copy.turnId);
  await person.settled(copy);

  expect((await person.client.listMessages(copy.threadId)).items).toMatchObject([
    { text: tag },
    { text: 'By scripted' },
    { text: 'Read it', files: [{ path: 'note.txt' }] },
    { text: 'By larger' },
  ]);
  expect(requests).toHaveLength(4);
  expect((await person.client.listMessages(threadId)).items).toHaveLength(6);
  expect((await person.client.listThreads()).items).toMatchObject([{ profile }, { profile: name }]);
});

it('copies an imported chat too, which has no profile yet, for another model', async () => {
  const person = await world.person();
  const name = unique('agent');
  await person.agent({ name });
  const file = JSON.stringify(CHATGPT_EXPORT);
  const { id } = (await person.client.transfer.import(file, { agent: name })).threads[0]!;
  const { headTurnId } = await person.client.getThread(id);

  const copy = await person.client.regenerate(headTurnId!, { profile: name });
  await person.settled(copy);
  expect(copy.threadId).not.toBe(id);
  expect(await person.client.getThread(id)).toMatchObject({ headTurnId, profile: null });
});

it('asks before a new version uses a tool that an earlier one acted with, and says what that did', async () => {
  const upstream = await world.tools([{ name: 'mail' }]);
  const tool = upstream.named('mail');
  const { tag } = model.script(({ number, toolResults }) =>
    toolResults.length > 0 ? { text: 'Sent.' } : { calls: [{ name: tool, args: { n: number } }] },
  );
  const first = await world.ask(tag, { tools: [upstream.grant] });
  expect((await world.settled(first)).status).toBe('completed');

  const again = await client.regenerate(first.turnId);
  expect((await world.settled(again)).status).toBe('paused');
  expect(upstream.calls).toHaveLength(1);
  expect((await client.listMessages(again.threadId)).items[1]).toMatchObject({
    earlierEffects: [{ turnId: first.turnId, tool, status: 'done' }],
  });

  const [approval] = (await client.interrupts.list({ turnId: again.turnId })).items;
  await client.interrupts.answer(approval!.id, { decision: 'approve' });
  expect((await world.settled(again)).status).toBe('completed');
  expect(upstream.calls).toHaveLength(2);
});

it('gives no tools to the regeneration of a message that was sent without them', async () => {
  const { tag, requests } = model.script(() => ({ text: 'Read.' }));
  const threadId = await world.thread({ tools: ['math__*'] });
  await world.settled(await client.regenerate(await say(threadId, tag, { withoutTools: true })));
  expect(requests.map(({ tools }) => tools)).toEqual([[], []]);
});

it('gives remote agents a new thread for a fork, with the history of its branch', async () => {
  await using agUiAgent = await startRemoteAgent(({ n }) => [
    agUi.started,
    { type: 'STATE_SNAPSHOT', snapshot: { n } },
    ...agUi.says('Hi', `said-${n}`),
    agUi.finished,
  ]);
  await using a2aAgent = await startA2aAgent(() => [{ message: 'Hi' }]);
  for (const [protocol, { url }] of [
    ['ag-ui', agUiAgent],
    ['a2a', a2aAgent],
  ] as const) {
    const name = unique('remote');
    await client.applyConfig({ agents: [{ name, instructions: '', url, protocol }] });
    const { id } = await client.createThread(name);
    await say(id, 'first');
    await say(id, 'blue', { replaces: await say(id, 'red') });
    await say(id, 'last');
  }

  const inputs = agUiAgent.runs.map(({ input }) => input);
  expect(inputs.map(({ threadId }) => threadId === inputs[2]!.threadId)).toEqual([
    false,
    false,
    true,
    true,
  ]);
  expect(inputs[2]!.state).toEqual({ n: 0 });
  const { heard } = a2aAgent;
  expect(heard.map(({ contextId }) => contextId === heard[2]!.contextId)).toEqual([
    false,
    false,
    true,
    true,
  ]);
  expect(heard[2]!.text).toMatch(/first.*blue/s);
  expect(heard[2]!.text).not.toMatch(/\bred\b/);
});

it('puts a follow-up on the branch that asked for it', async () => {
  const working = gate();
  const { threadId, script } = await HandedOff.prepare(world, {
    answer: () => ({ text: [working, 'Seven.'] }),
    report: { text: 'It is seven.' },
  });
  const asking = await say(threadId, script.tag);
  await say(threadId, 'Never mind', { replaces: asking });
  expect((await client.listMessages(threadId)).items[1]).toMatchObject({
    earlierEffects: [{ tool: 'message_agent' }],
  });

  working.open();
  await client.hearBack(threadId, asking);
  expect(await texts(threadId)).toEqual([
    script.tag,
    'I have asked.',
    expect.stringContaining('Word came back'),
    'It is seven.',
  ]);
});
