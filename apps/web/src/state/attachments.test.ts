import { MAX_UPLOAD_BYTES } from '@capstan/client';
import { expect, it, vi } from 'vitest';
import {
  answer,
  exchangesOf,
  loseResponse,
  refusal,
  setUp,
  settled,
  THREAD,
  write,
} from './conversation.fixture.ts';

const ORDERS = { id: 'orders-1', path: 'orders.csv', size: 4 };
const file = (name = ORDERS.path) => new File(['a\n1\n'], name);
const attachmentsOf = (conversation) => conversation.attachments.store.getState();
const requested = (request, count = 1) =>
  vi.waitUntil(() => request.calls[count - 1], { interval: 1 });

async function attach({ client }, conversation, uploaded = ORDERS) {
  const count = client.files.upload.calls.length + 1;
  void conversation.attach([file(uploaded.path)], 'Assistant');
  await answer(await requested(client.files.upload, count), uploaded);
}

it('makes one thread for the files of a new chat, and holds the message until they have arrived', async () => {
  const { client, openNew } = setUp();
  const conversation = openNew();
  conversation.setDraft('Sum them');
  void conversation.attach([file(), file('more.csv')], 'Analyst');
  await answer(await requested(client.createThread), THREAD);
  await answer(await requested(client.files.upload), ORDERS);
  expect(conversation.canSendDraft).toBe(false);

  await answer(await requested(client.files.upload, 2), { id: 'more', path: 'more.csv', size: 4 });
  void conversation.sendDraft('Analyst');
  expect(client.createThread.calls.map(({ args }) => args)).toEqual([['Analyst']]);
  expect(client.send.calls[0].args[2].files).toEqual([ORDERS.id, 'more']);
  expect(attachmentsOf(conversation).attached).toEqual([]);
});

it('makes one thread when a message follows a cancelled upload that was still waiting for it', async () => {
  const { client, openNew } = setUp();
  const conversation = openNew();
  void conversation.attach([file()], 'Assistant');
  const creation = await requested(client.createThread);
  conversation.attachments.cancel(attachmentsOf(conversation).uploads[0].key);
  write(conversation, 'Never mind');
  await answer(creation, THREAD);
  expect(client.createThread.calls).toHaveLength(1);
  expect(client.send.calls[0].args[2].files).toEqual([]);
});

it('keeps the files through a reload, a lost response and a refusal', async () => {
  const rig = setUp();
  await attach(rig, rig.open());
  write(rig.open(), 'Sum it');
  await loseResponse(rig.client.send.calls[0]);

  const reloaded = rig.open();
  void reloaded.retrySend();
  expect(rig.client.send.calls[1].args[2].files).toEqual([ORDERS.id]);
  await answer(rig.client.send.calls[1], refusal(409, 'busy'));
  expect(attachmentsOf(reloaded).attached).toMatchObject([ORDERS]);
});

it('deletes a removed file only if it came for this message', async () => {
  const rig = setUp();
  const conversation = rig.open();
  rig.files.push({ ...ORDERS, id: 'sent-earlier' });
  await attach(rig, conversation);
  await attach(rig, conversation, { id: 'wrong', path: 'wrong.csv', size: 4 });
  for (const each of attachmentsOf(conversation).attached) {
    void conversation.attachments.remove(each);
  }
  expect(rig.client.files.delete.calls.map(({ args }) => args[1])).toEqual(['wrong']);
  await answer(rig.client.files.delete.calls[0], undefined);
  expect(attachmentsOf(conversation).attached).toEqual([]);
});

it('says why each file failed, and goes on with the next', async () => {
  const { client, open } = setUp();
  const conversation = open();
  const huge = Object.defineProperty(file('huge.csv'), 'size', { value: MAX_UPLOAD_BYTES + 1 });
  const arrived = conversation.attach([huge, file('bomb.xlsx'), file()], 'Assistant');
  await answer(
    await requested(client.files.upload),
    refusal(413, 'too_large', 'It unpacks to 9 GB.'),
  );
  await answer(await requested(client.files.upload, 2), ORDERS);
  expect(await arrived).toBe(false);
  expect(attachmentsOf(conversation)).toMatchObject({
    attached: [ORDERS],
    uploads: [{ error: expect.stringContaining('100 MB') }, { error: 'It unpacks to 9 GB.' }],
  });
});

it('takes a deleted file off the message that it came with, as a reload would', async () => {
  const rig = setUp();
  const conversation = rig.open();
  await attach(rig, conversation);
  write(conversation, 'Sum it');
  await answer(rig.client.send.calls[0], { turnId: 'turn' });
  expect(exchangesOf(conversation)[0].files).toEqual([ORDERS]);

  void conversation.deleteFile(ORDERS);
  await answer(rig.client.files.delete.calls[0], undefined);
  await settled();
  expect(exchangesOf(conversation)[0].files).toEqual([]);
});
