import { SHOW_SURFACE } from '@capstan/client';
import { gate } from '@capstan/testkit';
import { expect, it } from 'vitest';
import { AgUiClient, UiChat } from './chat-clients.ts';
import { planned } from './planned.ts';
import { components, data, DRAWS, ORDER, showing } from './surfaced.ts';
import { useWorld, type Settled } from './world.ts';

const world = await useWorld();
const { model, client, stack } = world;
const { surfaces } = client;
const agent = await world.agent(DRAWS);

async function ask(message: string): Promise<Settled> {
  return world.settled(await world.say((await client.createThread(agent)).id, message));
}

async function verdicts(threadId: string): Promise<string[]> {
  const { entries } = await surfaces.list(threadId);
  return entries.map((entry) => (entry.kind === 'refused' ? entry.refusal.rule : entry.kind));
}

it('shows a surface, keeps the values that are set, and tells the next turn of them', async () => {
  const { tag, requests } = model.script(showing(ORDER));
  const { threadId, id: turnId, events } = await ask(tag);
  expect(requests[1].toolResults[0]).toContain('Total: 0.3\n');
  expect(events.find(({ type }) => type === 'ACTIVITY_SNAPSHOT')).toMatchObject({
    activityType: 'a2ui-surface',
    content: { a2ui_operations: [ORDER[0], ORDER[1], ORDER[2]] },
  });

  const note = '<b>\0\uD800';
  await Promise.all([
    surfaces.setValues(threadId, 'order', { '/seats': 7 }),
    surfaces.setValues(threadId, 'order', { '/note': note }),
  ]);
  expect(await surfaces.list(threadId)).toMatchObject({
    items: [{ id: 'order', data: { seats: 7, note } }],
    entries: [
      { kind: 'accepted', turnId, callKey: 'model/1/tool/1', messages: ORDER },
      { kind: 'values', values: { '/seats': 7, '/note': note } },
    ],
  });
  expect(requests).toHaveLength(2);

  await world.settled(await world.say(threadId, 'And now?'));
  expect(requests[2].body.messages.at(-1)?.content).toMatch(/"seats":7.*And now\?/s);
});

it('admits one turn for a button, with the values applied, and takes its patch', async () => {
  const { tag, requests } = model.script(showing(ORDER, null, [data('/seats', 10)]));
  const { threadId } = await ask(tag);
  const action = { componentId: 'quote', values: { '/seats': 9 } };
  const { turnId } = await surfaces.act(threadId, 'order', action, 'press');
  await world.settled({ threadId, turnId });
  expect(requests[2].body.messages.at(-1)?.content).toMatch(/"total":0\.9\}.*"\/seats":9/);

  expect(await surfaces.act(threadId, 'order', action, 'press')).toEqual({
    turnId,
    outcome: 'existing',
  });
  const { items, entries } = await surfaces.list(threadId);
  expect(items).toMatchObject([{ data: { seats: 10 } }]);
  expect(entries.at(-1)).toMatchObject({ turnId, changes: [{ changed: ['seats', 'total'] }] });
  expect((await client.listMessages(threadId)).items[2]).toMatchObject({
    text: 'Pressed “Get a quote”',
    origin: { kind: 'surface', name: 'quote', values: { '/seats': 9 } },
  });
});

it('regenerates the answer to a button from the surface as it was pressed', async () => {
  const { tag, requests } = model.script(showing(ORDER, null, [data('/seats', 10)]));
  const { threadId } = await ask(tag);
  const action = { componentId: 'quote', values: { '/seats': 9 } };
  const { turnId } = await surfaces.act(threadId, 'order', action);
  await world.settled({ threadId, turnId });
  await expect(client.send(threadId, 'No.', { replaces: turnId })).rejects.toMatchObject({
    code: 'not_typed',
  });

  await world.settled(await client.regenerate(turnId));
  expect(requests[4].body.messages).toEqual(requests[2].body.messages);
  expect((await surfaces.get(threadId, 'order')).data.seats).toBe(9);
  expect((await client.listMessages(threadId)).items[2]).toMatchObject({
    origin: { kind: 'surface' },
    siblings: [{ turnId, wording: 0 }, { wording: 0 }],
  });
});

it('sends fumbles back three times, cut-off JSON among them, and then no more', async () => {
  const cut = JSON.stringify({ messages: ORDER }).slice(0, 80);
  const tooMany = [data('/seats', 51)];
  const { tag, requests } = model.script(
    showing(cut, ORDER, cut, tooMany, '[]', tooMany, [data('/seats', 5)]),
  );
  const { threadId, status } = await ask(tag);
  expect(status).toBe('completed');
  expect(requests.at(-1)?.toolResults.slice(2)).toEqual([
    expect.stringMatching(/broken_json.*correction 1 of 3/),
    expect.stringMatching(/from 1 to 50.*correction 2 of 3/),
    expect.stringMatching(/malformed.*correction 3 of 3/),
    expect.stringMatching(/out_of_range.*refused for good/),
    expect.stringMatching(/already_refused/),
  ]);
  expect((await surfaces.get(threadId, 'order')).data.seats).toBe(3);
  expect((await surfaces.list(threadId)).entries[0]).toMatchObject({ sent: cut, final: false });
});

it('refuses a breach for the rest of its turn, and keeps the last good surface', async () => {
  const good = [data('/seats', 5)];
  const breach = [...good, components({ id: 'total', component: 'Html', text: '<script>' })];
  const { tag } = model.script(showing(ORDER, breach, good, null, good));
  const { threadId, transcript } = await ask(tag);
  expect(transcript.parts[1]).toMatchObject({ card: { kind: 'surface_refused', final: true } });
  expect((await surfaces.get(threadId, 'order')).data.seats).toBe(3);

  await world.settled(await world.say(threadId, 'Again.'));
  expect(await verdicts(threadId)).toEqual([
    'accepted',
    'unknown_component',
    'already_refused',
    'accepted',
  ]);
});

it('names the cause of a bad value or action, and hides a surface from others', async () => {
  const held = gate();
  const { tag } = model.script((request) =>
    request.number < 2 ? showing(ORDER)(request) : { text: [held, 'Late.'] },
  );
  const { threadId } = await ask(tag);
  await expect(
    surfaces.setValues(threadId, 'order', { '/note': 'x', '/seats': 0 }),
  ).rejects.toThrow('from 1 to 50');
  await expect(surfaces.setValues(threadId, 'order', { '/price': 0 })).rejects.toThrow(
    'No control is bound',
  );
  await expect(
    surfaces.act(threadId, 'order', { componentId: 'total', values: { '/seats': 4 } }),
  ).rejects.toThrow('componentId');
  await expect(surfaces.get(threadId, 'other')).rejects.toMatchObject({ status: 404 });
  const { surfaces: theirs } = (await world.person()).client;
  for (const attempt of [
    () => theirs.list(threadId),
    () => theirs.setValues(threadId, 'order', { '/seats': 4 }),
    () => theirs.act(threadId, 'order', { componentId: 'quote' }),
  ]) {
    await expect(attempt()).rejects.toMatchObject({ status: 404 });
  }
  expect(await verdicts(threadId)).toEqual(['accepted']);

  const running = await world.say(threadId, 'Wait.');
  await expect(surfaces.act(threadId, 'order', { componentId: 'quote' })).rejects.toMatchObject({
    code: 'busy',
  });
  held.open();
  await world.settled(running);
});

it('lets only one of two parallel steps create a surface', async () => {
  const turn = await planned(world, [{ id: 'a' }, { id: 'b' }], {
    worker: (request) => showing(ORDER)({ ...request, number: request.toolResults.length }),
  }).run(DRAWS);
  expect(await verdicts(turn.threadId)).toEqual(['accepted', 'surface_exists']);
});

it("leaves a caller its own tools of the group's name", async () => {
  const names = [SHOW_SURFACE, 'surfaces__paint', 'surfaces__sand'];
  const { tag } = model.script(() => ({ calls: names.map((name) => ({ name, args: {} })) }));
  const agUi = new AgUiClient(world, agent);
  const tools = names.map((name) => ({ name, description: 'Theirs.', parameters: {} }));
  await agUi.say(tag, { tools });
  const { items } = await client.interrupts.list({ turnId: agUi.turnId });
  expect(items.map(({ kind }) => kind)).toEqual(names.map(() => 'client_tool'));
  await client.cancelTurn(agUi.turnId);
});

it('gives AG-UI an activity, the AI SDK a data part, and the command line text', async () => {
  const [agUi, chat] = [new AgUiClient(world, agent), new UiChat(world, agent)];
  const patched = (): string => model.script(showing(ORDER, [data('/seats', 7)])).tag;
  const [printed] = await Promise.all([
    stack.run(['chat', '--agent', agent, patched()]),
    agUi.say(patched()),
    chat.sendMessage({ text: patched() }),
  ]);
  const snapshot = { a2ui_operations: [{}, { updateDataModel: { value: { seats: 7 } } }, {}] };
  expect(agUi.messages.filter(({ role }) => role === 'activity')).toMatchObject([
    { content: snapshot },
  ]);
  expect(chat.parts.filter(({ type }) => type === 'data-surface')).toMatchObject([
    { data: snapshot },
  ]);
  expect(printed.stderr).toMatch(/Surface order updated\n.*Seats: 7\n.*\n.*Total: 0\.7\n/);

  await Promise.all([agUi.say('More.'), chat.sendMessage({ text: 'More.' })]);
  expect([agUi.said.at(-1), chat.said.at(-1)]).toEqual(['There.', 'There.']);
});

it('is not offered to a caller that can show only text', async () => {
  const { tag, requests } = model.script(showing());
  const response = await fetch(`${stack.url}/v1/chat/completions`, {
    method: 'POST',
    headers: { authorization: `Bearer ${world.key}`, 'content-type': 'application/json' },
    body: JSON.stringify({ model: agent, messages: [{ role: 'user', content: tag }] }),
  });
  expect(response.status).toBe(200);
  expect(requests[0].tools).not.toContain(SHOW_SURFACE);
});
