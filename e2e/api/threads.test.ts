import { Capstan, type Change } from '@capstan/client';
import { gate, sql, until } from '@capstan/testkit';
import { expect, it, onTestFinished } from 'vitest';
import { AgUiClient, WEATHER } from './chat-clients.ts';
import { QUESTION } from './handed-off.ts';
import { useWorld } from './world.ts';

const world = await useWorld();
const { model, stack } = world;
const agent = await world.agent();

const idsOf = async (client, options) =>
  (await client.listThreads(options)).items.map(({ id }) => id);

async function listen(client: Capstan) {
  const heard: Change[] = [];
  const leave = new AbortController();
  onTestFinished(() => leave.abort());
  const ended = (async () => {
    for await (const change of client.followChanges({ signal: leave.signal })) heard.push(change);
  })().catch((error: unknown) => error);
  const latest = () => heard.findLast(({ type }) => type === 'thread')?.thread;
  await until('the stream', () => heard.length);
  return {
    heard,
    ended,
    status: (status) => until(status, () => latest()?.status === status && latest()),
  };
}

it('renames, pins, archives and files threads, and keeps them when their folder goes', async () => {
  const { client } = await world.person();
  const [one, two] = [await client.createThread(agent), await client.createThread(agent)];
  const folder = await client.folders.create(' Q3\nplans ');
  expect(folder.name).toBe('Q3 plans');

  const change = { title: '<b>A\0\ud800</b>', pinned: true, folderId: folder.id };
  expect(await client.updateThread(one.id, change)).toMatchObject({ title: '<b>A \uFFFD</b>' });
  await client.updateThread(two.id, { archived: true });
  for (const filter of [{}, { pinned: true }, { folderId: folder.id }]) {
    expect(await idsOf(client, filter)).toEqual([one.id]);
  }
  expect(await idsOf(client, { archived: true })).toEqual([two.id]);

  await client.folders.rename(folder.id, 'Q4');
  expect((await client.folders.list()).items).toMatchObject([{ name: 'Q4' }]);
  await client.folders.delete(folder.id);
  expect(await client.getThread(one.id)).toMatchObject({ pinned: true, folderId: null });
});

it("names the cause of a refusal, and hides another person's threads and folders", async () => {
  const [ada, ben] = [await world.person(), await world.person()];
  const { id } = await ada.client.createThread(agent);
  const [work, home] = await Promise.all(['Work', 'Home'].map((n) => ada.client.folders.create(n)));
  const foreign = await ben.client.folders.create('Work');
  const refusals = [
    [ada, 'PATCH', `/threads/${id}`, { title: ' \n' }, 400, /title.*blank/],
    [ada, 'PATCH', `/threads/${id}`, { title: 'x'.repeat(201) }, 400, /title.*200/],
    [ada, 'PATCH', `/threads/${id}`, { starred: true }, 400, /starred/],
    [ada, 'PATCH', `/threads/${id}`, { folderId: 'Work' }, 400, /folderId/],
    [ada, 'PATCH', `/threads/${id}`, { folderId: foreign.id }, 404, /folder/],
    [ada, 'GET', `/threads?q=${'x'.repeat(301)}`, undefined, 400, /q.*300/],
    [ada, 'GET', '/threads?archived=maybe', undefined, 400, /archived/],
    [ada, 'POST', '/folders', { name: 'Work' }, 409, /already/],
    [ada, 'PATCH', `/folders/${home.id}`, { name: 'Work' }, 409, /already/],
    [ben, 'PATCH', `/threads/${id}`, { pinned: true }, 404, /thread/],
    [ben, 'PATCH', `/folders/${work.id}`, { name: 'Mine' }, 404, /folder/],
    [ben, 'DELETE', `/folders/${work.id}`, {}, 404, /folder/],
  ] as const;
  for (const [caller, method, path, body, status, detail] of refusals) {
    expect(await (await caller.request(method, path, body)).json()).toMatchObject({
      status,
      detail: expect.stringMatching(detail),
    });
  }
});

it('finds an answer as soon as it has ended', async () => {
  const person = await world.person();
  const { tag } = model.script(() => ({ text: '明日の東京は晴れです。Bring a Sonnenschirm.' }));
  const { id } = await person.client.createThread(agent);
  const { turnId } = await person.client.ask(id, tag);
  expect((await person.client.listThreads({ q: 'sonnen 東京' })).items).toMatchObject([
    { id, match: { part: 'assistant', turnId, snippet: expect.stringContaining('東京は晴れ') } },
  ]);
  expect(await idsOf(world.client, { q: 'sonnen 東京' })).toEqual([]);
});

it('keeps a temporary chat out of lists and handoffs, and deletes it once it is left', async () => {
  const { client } = await world.person();
  const { tag, requests } = model.script(() => ({ text: 'Between us.' }));
  const asker = await world.agent({ handsTo: [agent] });
  const { id } = await client.createThread(asker, { temporary: true });
  await client.ask(id, tag);
  await client.ask(id, `${tag} again`);
  expect(JSON.stringify(requests[1].body)).toContain('Between us.');
  expect(JSON.stringify(requests[1].body)).not.toContain('message_agent');
  expect([await idsOf(client), await idsOf(client, { q: 'between' })]).toEqual([[], []]);
  await expect(client.updateThread(id, { pinned: true })).rejects.toMatchObject({
    code: 'not_listed',
  });

  await sql(
    stack.databaseUrl,
    `WITH aged AS (UPDATE threads SET updated_at = now() - interval '1 hour' WHERE id = $1)
     UPDATE jobs SET ended_at = now() - interval '1 hour' WHERE thread_id = $1`,
    [id],
  );
  await until('its deletion', () =>
    client.getThread(id).then(
      () => false,
      ({ status }) => status === 404,
    ),
  );
});

it('tells a listener as a thread runs, waits, ends unread and goes', async () => {
  const { client } = await world.person();
  const [{ heard, status }, stranger] = await Promise.all([
    listen(client),
    world.person().then((other) => listen(other.client)),
  ]);
  const held = gate();
  const { tag } = model.script(({ number }) => (number ? { text: ['Half', held] } : QUESTION));
  const { id } = await client.createThread(agent);
  const { turnId } = await client.ask(id, tag);
  await status('waiting');
  await until('word of the inbox', () => heard.some(({ type }) => type === 'inbox'));

  const [question] = (await client.interrupts.list({ turnId })).items;
  await client.interrupts.answer(question.id, { text: 'This' });
  await client.markThreadRead(id);
  await status('running');
  held.open();
  expect(await status('idle')).toMatchObject({ id, answerUnread: true });

  await client.deleteThread(id);
  await until('the deletion', () => heard.at(-1).thread === null);
  expect(stranger.heard).toEqual([{ type: 'ready' }]);
});

it("tells a wait for the caller's tool from an answer under way", async () => {
  const person = await world.person();
  const { tag } = model.script(() => ({ calls: [{ name: 'weather', args: { city: 'Oslo' } }] }));
  await new AgUiClient(person, agent).say(tag, { tools: [{ name: 'weather', ...WEATHER }] });
  expect((await person.client.listThreads()).items).toMatchObject([
    { status: 'awaiting_caller', answerUnread: false },
  ]);
});

it('keeps folders from a key that is kept to an agent, and ends its stream when it is revoked', async () => {
  const { users } = stack.admin;
  const { id } = await (await world.person()).client.me();
  const made = await users.createKey(id, 'narrow', { scopes: { agents: [agent] } });
  const client = new Capstan({ url: stack.url, apiKey: made.key });
  await expect(client.folders.list()).rejects.toMatchObject({ status: 403 });
  const { ended } = await listen(client);
  await users.revokeKey(id, made.id);
  expect(await ended).toMatchObject({ status: 401 });
});
