import { expect, it } from 'vitest';
import { commandOf, useFixture } from '../testing/fixture.ts';

const fixture = await useFixture();
const { store } = fixture;
const { threads, folders } = store;

async function person() {
  const owner = { id: await fixture.user() };
  return {
    id: owner.id,
    chat: async (options) => (await threads.create(owner.id, 'agent', options)).id,
    get: (id) => threads.find(owner, id),
    list: async (filter) =>
      (await threads.list(owner, { limit: 10, ...filter })).items.map(({ id }) => id),
  };
}

it('changes only what is named, and leaves the thread its age', async () => {
  const { chat, get } = await person();
  const before = await get(await chat());
  await threads.change(before.id, { title: 'Mine' });
  expect(await threads.change(before.id, { pinned: true })).toEqual({
    ...before,
    title: 'Mine',
    pinned: true,
  });
  await fixture.admit(before.id);
  expect(await get(before.id)).toMatchObject({ title: 'Mine' });
});

it('brings an archived thread back with its next message', async () => {
  const { chat, list } = await person();
  const id = await chat();
  await threads.change(id, { archived: true });
  expect([await list(), await list({ archived: true })]).toEqual([[], [id]]);
  await fixture.admit(id);
  expect([await list(), await list({ archived: true })]).toEqual([[id], []]);
});

it("files nothing in another person's folder, or in one that is deleted at that moment", async () => {
  const [ada, ben] = [await person(), await person()];
  const id = await ada.chat();
  const foreign = await folders.create(ben.id, 'Work');
  expect(await threads.change(id, { folderId: foreign.id, pinned: true })).toBe('no_folder');
  expect(await ada.get(id)).toMatchObject({ pinned: false });
  for (let round = 0; round < 20; round++) {
    const folder = await folders.create(ada.id, 'Work');
    await Promise.all([
      threads.change(id, { folderId: folder.id }),
      folders.delete(ada.id, folder.id),
    ]);
    expect(await ada.get(id)).toMatchObject({ folderId: null });
  }
});

it('marks only the answer as unread when a turn ends, unless it was stopped or a protocol shows it', async () => {
  const { id, chat, get } = await person();
  const named = { agentId: 'agent', protocol: 'agui', clientId: 'theirs' };
  const endings = [
    [await chat(), 'completed'],
    [await chat(), 'failed'],
    [await chat(), 'cancelled'],
    [(await threads.ofClient(id, named)).id, 'completed'],
  ];
  const marks = [];
  for (const [threadId, status] of endings) {
    const job = await fixture.job(threadId);
    expect(await get(threadId)).toMatchObject({ status: 'running', answerUnread: false });
    await fixture.end(job, status);
    marks.push((await get(threadId)).answerUnread);
    expect(await get(threadId)).toMatchObject({ unread: false });
    await threads.markRead(threadId);
    expect(await get(threadId)).toMatchObject({ answerUnread: false });
  }
  expect(marks).toEqual([true, true, false, false]);
});

it("does not take a press of a surface's button for something that came unasked", async () => {
  const { chat, get } = await person();
  const id = await chat();
  const origin = { kind: 'surface', surfaceId: 'loan', label: 'Apply' };
  await store.turns.admit(id, 'press', { ...commandOf(), origin });
  expect(await get(id)).toMatchObject({ status: 'running', unread: false });
});

it('closes a temporary chat that has been left, but not one that is read or at work', async () => {
  const { chat, list } = await person();
  const temporary = () => chat({ temporary: true });
  const [left, read, running] = [await temporary(), await temporary(), await temporary()];
  const kept = await chat();
  await fixture.job(running);
  expect(await list()).toEqual([kept]);
  expect(await threads.change(left, { pinned: true })).toBe('not_listed');

  await fixture.sql(`UPDATE threads SET updated_at = now() - interval '1 hour'`);
  await threads.markRead(read);
  expect(await store.retention.retireTemporaryThreads(30, 10)).toBe(1);
  expect(await threads.halfDeleted(10)).toEqual([left]);
});
