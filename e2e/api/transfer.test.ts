import { allPages, type Capstan } from '@capstan/client';
import { readExamples } from '@capstan/testkit';
import { zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { useWorld } from './world.ts';
import { CHATGPT_EXPORT } from './chatgpt-export.ts';

const world = await useWorld();
const ODD = 'Odd \0 \ud83d <b>日本</b>';

async function shown(client: Capstan, threadId: string): Promise<unknown[]> {
  const messages = await allPages((page) => client.listMessages(threadId, page));
  return messages.map(({ text, siblings }) => [text, siblings?.length]);
}

it('exports a thread with its branches, and imports it for someone else, who goes on with it', async () => {
  const [owner, other] = [await world.person(), await world.person()];
  const calls = [{ name: 'math__calculate', args: { expression: '6*7' } }];
  const sum = world.model.script(({ number }) => (number ? { text: 'It is 42.' } : { calls }));
  const asked = await owner.ask(sum.tag, { tools: ['math__*'] });
  const { threadId } = asked;
  await owner.settled(asked);
  const saying = (text: string): string => world.model.script(() => ({ text })).tag;
  const first = await owner.client.ask(threadId, `${ODD} ${saying('First')}`);
  await owner.client.ask(threadId, saying('Second'), { replaces: first.turnId });
  await owner.client.switchBranch(threadId, first.turnId);
  const folder = await owner.client.folders.create('Sums');
  const title = 'A long title. '.repeat(10).trim();
  await owner.client.updateThread(threadId, { title, pinned: true, folderId: folder.id });

  const markdown = await owner.client.transfer.exportMarkdown(threadId);
  expect(markdown).toMatch(/> Tool: math__calculate \(done\)\n\nIt is 42\.[^]*First\n$/);
  await expect(other.client.transfer.exportJson(threadId)).rejects.toMatchObject({ status: 404 });
  const exported = await owner.client.transfer.exportJson(threadId);
  expect(await owner.client.transfer.exportJson()).toEqual(exported);

  const { threads } = await other.client.transfer.import(JSON.stringify(exported));
  const [{ id }] = threads;
  expect(await shown(other.client, id)).toEqual(await shown(owner.client, threadId));
  const [again] = (await other.client.transfer.exportJson(id)).threads;
  const withoutIds = (thread: unknown): string =>
    JSON.stringify(thread).replaceAll(/"[\da-f-]{36}"/g, '0');
  expect(withoutIds(again)).toBe(withoutIds(exported.threads[0]));

  const next = world.model.script(() => ({ text: 'Welcome back' }));
  expect((await other.settled(await other.say(id, next.tag))).text).toBe('Welcome back');
  const history = JSON.stringify(next.requests[0].body.messages);
  expect(history).toMatch(/math__calculate.*42.*It is 42\..*First/);
  expect(history).not.toContain('Second');
});

it("imports ChatGPT's export once, as a zip or as a body, where search and regenerating reach it", async () => {
  const person = await world.person();
  const { client } = person;
  const agent = await person.agent();
  const json = JSON.stringify(CHATGPT_EXPORT);
  const report = await client.transfer.import(
    zipSync({ 'conversations.json': Buffer.from(json) }),
    { agent },
  );
  expect(report).toMatchObject({
    threads: [{ title: 'Trip to Italy', outcome: 'created' }],
    skipped: [{ position: 2, title: 'Never begun', reason: 'It has no messages.' }],
  });
  const [{ id }] = report.threads;
  expect(await client.getThread(id)).toMatchObject({
    agent,
    updatedAt: '2024-03-01T00:10:00.000Z',
  });
  expect((await client.listMessages(id)).items.map(({ text }) => text)).toEqual([
    'Where to?',
    'Rome',
  ]);
  await expect
    .poll(async () => (await client.listThreads({ q: 'Naples' })).items, { timeout: 30_000 })
    .toMatchObject([{ id }]);

  const repeated = await fetch(`${world.stack.url}/api/v1/threads/import?agent=${agent}`, {
    method: 'POST',
    headers: { authorization: `Bearer ${person.key}`, 'content-type': 'application/json' },
    body: json,
  });
  expect(repeated.status).toBe(200);
  expect(await repeated.json()).toMatchObject({ threads: [{ id, outcome: 'existing' }] });

  const [{ turnId }] = (await client.listMessages(id)).items;
  const edit = world.model.script(() => ({ text: 'Milan' }));
  expect((await client.ask(id, edit.tag, { replaces: turnId })).text).toBe('Milan');
  expect((await client.spending.ofTurn(turnId)).ledger).toEqual([]);
});

it('imports nothing of a file that is cut off, or for an agent that is not there', async () => {
  const { client } = await world.person();
  const json = JSON.stringify(CHATGPT_EXPORT);
  await expect(client.transfer.import(json.slice(0, -5))).rejects.toThrow('cut off');
  await expect(client.transfer.import(json, { agent: 'nobody' })).rejects.toMatchObject({
    code: 'unknown_agent',
  });
  expect((await client.listThreads()).items).toEqual([]);
});

it('shows a colleague only what was said before the link, until its owner revokes it', async () => {
  const [owner, colleague] = [await world.person(), await world.person('viewer')];
  const calls = [{ name: 'math__calculate', args: { expression: '1234*1' } }];
  const sum = world.model.script(({ number }) =>
    number ? { text: 'Done.' } : { reasoning: 'Private', calls },
  );
  const asked = await owner.ask(`${ODD} ${sum.tag}`, { tools: ['math__*'] });
  const { threadId } = asked;
  await owner.settled(asked);
  const { id, url } = await owner.client.shares.create(threadId);
  await owner.client.ask(threadId, world.model.script(() => ({ text: 'Later' })).tag);

  expect(url).toBe(`${world.stack.url}/shared/${id}`);
  expect((await colleague.client.shares.read(id)).messages).toEqual([
    { role: 'user', text: `${ODD} ${sum.tag}` },
    { role: 'assistant', text: 'Done.', status: 'completed' },
  ]);
  expect((await fetch(`${world.stack.url}/api/v1/shares/${id}`)).status).toBe(401);
  expect((await colleague.client.shares.list()).items).toEqual([]);
  for (const attempt of [
    () => colleague.client.listMessages(threadId),
    () => colleague.client.shares.create(threadId),
    () => colleague.client.shares.list({ threadId }),
    () => colleague.client.shares.revoke(id),
  ]) {
    await expect(attempt()).rejects.toMatchObject({ status: 404 });
  }

  await owner.client.shares.revoke(id);
  await expect(colleague.client.shares.read(id)).rejects.toMatchObject({ status: 404 });
});

it('shares the pictures that an answer made, and no other file', async () => {
  const [owner, colleague] = [await world.person(), await world.person()];
  const calls = ['chart.png', 'notes.txt'].map((path) => ({
    name: 'sandbox__write_file',
    args: { path, content: path },
  }));
  const draws = world.model.script(({ number }) => (number ? { text: 'Drawn.' } : { calls }));
  const asked = await owner.ask(draws.tag, { tools: ['sandbox__*'] });
  await owner.settled(asked);
  const { id } = await owner.client.shares.create(asked.threadId);
  const files = (await owner.client.files.list(asked.threadId)).items;
  const statuses = files.map(async (file) => {
    const headers = { authorization: `Bearer ${colleague.key}` };
    return [
      file.path,
      (await fetch(colleague.client.shares.pictureUrl(id, file.id), { headers })).status,
    ];
  });
  expect(Object.fromEntries(await Promise.all(statuses))).toEqual({
    'chart.png': 200,
    'notes.txt': 404,
  });
});

it('lets nothing of a temporary chat out', async () => {
  const person = await world.person();
  const { client } = person;
  const { id } = await client.createThread(await person.agent(), { temporary: true });
  await client.ask(id, world.model.script(() => ({ text: 'Hush' })).tag);
  await expect(client.shares.create(id)).rejects.toMatchObject({ code: 'temporary' });
  await expect(client.transfer.exportMarkdown(id)).rejects.toMatchObject({ code: 'temporary' });
  expect((await client.transfer.exportJson()).threads).toEqual([]);
});

it("carries a surface with the person's values into a link, an export and an import", async () => {
  const [owner, other] = [await world.person(), await world.person()];
  const surfaceId = 'order';
  const slider = {
    id: 'root',
    component: 'Slider',
    label: 'Units',
    min: 0,
    max: 9,
    value: { path: '/units' },
  };
  const messages = [
    { createSurface: { surfaceId } },
    { updateDataModel: { surfaceId, value: { units: 1 } } },
    { updateComponents: { surfaceId, components: [slider] } },
  ];
  const calls = [{ name: 'surfaces__show', args: { messages } }];
  const shows = world.model.script(({ number }) => (number ? { text: 'Drag it.' } : { calls }));
  const asked = await owner.ask(shows.tag, { tools: ['surfaces__*'] });
  const { threadId } = asked;
  await owner.settled(asked);
  const drag = (units: number) =>
    owner.client.surfaces.setValues(threadId, surfaceId, { '/units': units });

  const asShared = await drag(3);
  const { id } = await owner.client.shares.create(threadId);
  const asExported = await drag(7);
  expect((await other.client.shares.read(id)).messages[1].surfaces).toEqual([asShared]);
  await owner.client.shares.create(threadId);
  expect((await other.client.shares.read(id)).messages[1].surfaces).toEqual([asExported]);

  expect(await owner.client.transfer.exportMarkdown(threadId)).toContain('```text\nUnits: 1\n```');
  const file = JSON.stringify(await owner.client.transfer.exportJson(threadId));
  const [imported] = (await other.client.transfer.import(file)).threads;
  expect(await other.client.surfaces.get(imported.id, surfaceId)).toEqual(asExported);
});

it("imports the manual's example of an export", async () => {
  const { client } = await world.person();
  const [{ code }] = readExamples('docs/export-and-sharing.md');
  const [{ id }] = (await client.transfer.import(code)).threads;
  expect((await client.listMessages(id)).items.at(-1).text).toBe('Lima.');
});
