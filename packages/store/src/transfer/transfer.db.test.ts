import { randomUUID } from 'node:crypto';
import { EMPTY_TRANSCRIPT } from '@capstan/contracts';
import { expect, it } from 'vitest';
import { useFixture } from '../testing/fixture.ts';

const fixture = await useFixture();
const { store } = fixture;
const LONG_AGO = new Date('2023-01-01T00:00:00Z');
const PAGE = { limit: 100 };

/** Each turn is its message and the place of its parent. */
function past(tree: [string, number?][], head = tree.length - 1) {
  const ids = tree.map(() => randomUUID());
  const turns = tree.map(([message, parent], at) => ({
    id: ids[at],
    parentId: ids[parent] ?? null,
    createdAt: LONG_AGO,
    message,
    transcript: { ...EMPTY_TRANSCRIPT, status: 'completed' },
    surfaceEntries: [],
  }));
  const times = { createdAt: LONG_AGO, updatedAt: LONG_AGO };
  return {
    digest: String(tree),
    title: 'Old\0',
    pinned: false,
    archived: false,
    ...times,
    headId: ids[head],
    turns,
  };
}

async function shared(threadId: string) {
  const { id } = await store.shares.create(threadId);
  return store.shares.find({ id: randomUUID() }, id);
}

it('imports a tree with any text, shows its head, and goes on from there', async () => {
  const odd = 'a\0 \ud83d "\\';
  const chat = past([[odd], ['b', 0], ['c', 1], ['d', 0], ['e']], 3);
  const { id } = await store.imports.add(await fixture.user(), 'agent', chat);
  const exported = await store.exports.turns(id);
  expect(exported).toMatchObject(
    chat.turns.map(({ id: turnId, parentId, message }) => ({ id: turnId, parentId, message })),
  );
  expect(exported.map(({ isHead }) => isHead)).toEqual([false, false, false, true, false]);

  const { turnId } = await fixture.admit(id);
  const { command } = await store.turns.load(turnId);
  const { exchanges } = await store.turns.history(command.parentTurnId, 1e6);
  expect(exchanges.map(({ message }) => message)).toEqual([odd, 'd']);
  expect(await store.turnLimits.find(chat.turns[0].id)).toMatchObject({ secondsUsed: 0 });
});

it('imports a chat once for a person, also in a race, and again after its deletion', async () => {
  const [owner, other] = [await fixture.user(), await fixture.user()];
  const add = (userId) => store.imports.add(userId, 'agent', past([['same']]));
  const raced = await Promise.all([add(owner), add(owner), add(owner)]);
  expect(raced.map(({ outcome }) => outcome).toSorted()).toEqual([
    'created',
    'existing',
    'existing',
  ]);
  expect(await store.exports.turns(raced[0].id)).toHaveLength(1);
  expect((await add(other)).outcome).toBe('created');
  await store.threads.retire(raced[0].id);
  expect((await add(owner)).outcome).toBe('created');
});

it("counts an old chat's retention from its import", async () => {
  const { id } = await store.imports.add(await fixture.user(), 'agent', past([['old']]));
  expect(await store.retention.retireIdleThreads(30, 100)).toBe(0);
  await fixture.sql(`UPDATE threads SET imported_at = now() - interval '31 days' WHERE id = $1`, [
    id,
  ]);
  expect(await store.retention.retireIdleThreads(30, 100)).toBe(1);
});

it('shares what has ended on the current branch, and keeps to that', async () => {
  const chat = past([['a'], ['b', 0], ['c', 0]], 1);
  const { id } = await store.imports.add(await fixture.user(), 'agent', chat);
  const job = await fixture.job(id);
  const share = await shared(id);
  expect(await store.shares.create(id)).toEqual({ outcome: 'existing', id: share.id });
  await fixture.end(job);
  await store.branches.switch(id, chat.turns[2].id);
  expect((await store.shares.exchanges(share)).map(({ message }) => message)).toEqual(['a', 'b']);
  expect((await store.shares.create((await fixture.job()).threadId)).outcome).toBe('empty');
});

it('ends a link with its thread or its owner, and keeps its id off the trail', async () => {
  const owner = await fixture.user();
  const [one, other] = await Promise.all(
    ['one', 'other'].map(async (text) =>
      shared((await store.imports.add(owner, 'agent', past([[text]]))).id),
    ),
  );
  expect(
    await store.shares.find({ id: owner, scopes: { agents: ['else'] } }, one.id),
  ).toBeUndefined();
  const first = await store.shares.list({ id: owner }, { limit: 1 });
  const second = await store.shares.list({ id: owner }, { limit: 1, cursor: first.next });
  expect([...first.items, ...second.items]).toEqual(expect.arrayContaining([one, other]));

  await store.threads.retire(one.threadId);
  expect((await store.shares.list({ id: owner }, PAGE)).items).toEqual([other]);
  expect(await store.threads.erase(one.threadId)).toBe(true);

  for (const archived of [true, false]) {
    await fixture.sql('UPDATE users SET archived = $2 WHERE id = $1', [owner, archived]);
  }
  expect(await store.shares.find({ id: owner }, other.id)).toBeUndefined();
  const trail = await fixture.sql('SELECT * FROM audit_entries WHERE subject = $1 ORDER BY id', [
    other.threadId,
  ]);
  expect(trail.map(({ action }) => action)).toEqual(['thread.shared', 'thread.unshared']);
  expect(JSON.stringify(trail)).not.toContain(other.id);
});
