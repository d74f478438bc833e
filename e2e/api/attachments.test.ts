import { randomUUID } from 'node:crypto';
import { expect, it } from 'vitest';
import { useWorld } from './world.ts';

const world = await useWorld();
const { client } = world;

it('lists with each message the files that it named, or else the uploads since the last one', async () => {
  const threadId = await world.thread();
  const { tag } = world.model.script(() => ({ text: 'Seen.' }));
  const upload = (name: string) => client.files.upload(threadId, name, new Blob([name]));
  const send = async (files?: string[]) =>
    world.settled({ threadId, turnId: (await client.send(threadId, tag, { files })).turnId });

  const first = await upload('first.bin');
  await send();
  await upload('second.bin');
  await send();
  await send();
  await upload('unnamed.bin');
  await send([first.id]);

  const { items } = await client.listMessages(threadId);
  expect(
    items.filter(({ role }) => role === 'user').map(({ files }) => files?.map(({ path }) => path)),
  ).toEqual([['first.bin'], ['second.bin'], undefined, ['first.bin']]);
});

it("refuses a message that names an unknown file, or another thread's", async () => {
  const [threadId, other] = [await world.thread(), await world.thread()];
  const { id } = await client.files.upload(other, 'other.bin', new Blob(['x']));
  for (const named of [id, randomUUID()]) {
    await expect(client.send(threadId, 'Look.', { files: [named] })).rejects.toMatchObject({
      status: 400,
      message: expect.stringContaining(`no file with the id ${named}`),
    });
  }
});
