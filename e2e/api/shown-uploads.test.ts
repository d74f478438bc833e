import type { ReceivedRequest } from '@capstan/testkit';
import { expect, it } from 'vitest';
import { planned } from './planned.ts';
import { useWorld, type Settled } from './world.ts';

const world = await useWorld();
const { client, model } = world;

const PIXEL = new Blob([
  Buffer.from(
    'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==',
    'base64',
  ),
]);
const MEMO = new Blob(['The Petrel berths at noon.']);

const sentOf = ({ body }: ReceivedRequest): string => JSON.stringify(body.messages);
const imagesIn = (request: ReceivedRequest): number =>
  sentOf(request).split('"url":"data:image/').length - 1;
const noticesOf = ({ transcript }: Settled): unknown[] =>
  transcript.parts.filter(({ kind }) => kind === 'notice');

it('tells an agent without tools of every upload, and lets it search a long document', async () => {
  const threadId = await world.thread();
  const calm = 'A calm day at sea.\n'.repeat(2000);
  await Promise.all([
    client.files.upload(threadId, 'memo.txt', MEMO),
    client.files.upload(
      threadId,
      'log.txt',
      new Blob([calm, 'The Albatross lost her mast.\n', calm]),
    ),
    client.files.upload(threadId, 'calls.csv', new Blob(['ship,day\nPetrel,03/04/2026\n'])),
    client.files.upload(threadId, 'torn.pdf', new Blob(['%PDF-1.7 and no more'])),
  ]);
  const { tag, requests } = model.script(({ toolResults: [found] }) =>
    found
      ? { text: found }
      : { calls: [{ name: 'documents__search', args: { query: 'Albatross' } }] },
  );
  expect((await world.settled(await world.say(threadId, tag))).text).toContain('lost her mast');

  const message = requests[0]!.body.messages.at(-1)!.content as string;
  const lines = /<workspace_files>\n(.*)\n<\/workspace_files>$/s.exec(message)![1]!.split('\n');
  const files = lines.map((line) => JSON.parse(line) as { path: string });
  expect(files.toSorted((a, b) => a.path.localeCompare(b.path))).toMatchObject([
    {
      path: 'calls.csv',
      tables: [{ name: 'calls', rows: 1, columns: [{ name: 'ship' }, { name: 'day' }] }],
      notes: [expect.stringMatching(/day/)],
    },
    { path: 'log.txt', kind: 'document' },
    { path: 'memo.txt', textOfPages: ['The Petrel berths at noon.'] },
    { path: 'torn.pdf', kind: 'unreadable', reason: expect.any(String) },
  ]);
  expect(message).not.toContain('A calm day');
});

it('shows an image and a short text in later turns too, until they are deleted', async () => {
  const threadId = await world.thread();
  const files = await Promise.all([
    client.files.upload(threadId, 'hull.png', PIXEL),
    client.files.upload(threadId, 'memo.txt', MEMO),
  ]);
  const { tag, requests } = model.script(() => ({ text: 'Seen.' }));
  const first = await world.settled(await world.say(threadId, tag));
  await world.settled(await world.say(threadId, tag));
  for (const { id } of files) await client.files.delete(threadId, id);
  await world.settled(await world.say(threadId, tag));

  expect(requests.map(imagesIn)).toEqual([1, 1, 0]);
  expect(requests.map((request) => sentOf(request).includes('at noon'))).toEqual([
    true,
    true,
    false,
  ]);
  expect(requests[1]!.body.messages.slice(0, 2)).toEqual(requests[0]!.body.messages);
  expect(requests[2]!.body.messages.at(-1)!.content).toContain(
    '{"path":"hull.png","deleted":true}',
  );
  expect(first.calls.find(({ kind }) => kind === 'model')!.reserved.tokens).toBeGreaterThan(4800);
  expect(noticesOf(first)).toEqual([]);
});

it('tells both a model that cannot see and its person, in every turn', async () => {
  const threadId = await world.thread();
  await client.files.upload(threadId, 'hull.png', PIXEL);
  const refusal = {
    status: 400,
    body: { error: { message: 'This model does not support images.' } },
  };
  const { tag, requests } = model.script((request) =>
    imagesIn(request) ? refusal : { text: 'I cannot.' },
  );
  for (const message of [tag, tag]) {
    const turn = await world.settled(await world.say(threadId, message));
    expect(noticesOf(turn)).toMatchObject([
      { code: 'images_unseen', text: expect.stringContaining('hull.png') },
    ]);
    expect(sentOf(requests.at(-1)!)).toMatch(/cannot be shown to you: \W+hull\.png/);
  }
  expect(requests.map(imagesIn)).toEqual([1, 0, 0]);
});

it("gives a plan's steps the images, and every stage the short documents", async () => {
  const plan = planned(world, [{ id: 'a' }]);
  const { id: threadId } = await client.createThread(await plan.agent());
  await Promise.all([
    client.files.upload(threadId, 'hull.png', PIXEL),
    client.files.upload(threadId, 'memo.txt', MEMO),
  ]);
  await world.settled(await world.say(threadId, plan.tag));

  const stages = (['planner', 'worker', 'verifier', 'synthesizer'] as const).map(
    (stage) => plan.of(stage)[0]!,
  );
  expect(stages.map(imagesIn)).toEqual([0, 1, 0, 0]);
  expect(stages.map(({ shown }) => shown.split('at noon').length - 1)).toEqual([1, 1, 1, 1]);
});
