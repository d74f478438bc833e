import { randomUUID } from 'node:crypto';
import { expect, it } from 'vitest';
import { commandOf, useFixture } from '../testing/fixture.ts';
import type { Circumstances } from './turns.ts';

const fixture = await useFixture();
const { store } = fixture;

async function begin(threadId: string, message: string, circumstances?: Circumstances) {
  const command = { ...commandOf(), message };
  return fixture.begin(
    threadId,
    await store.turns.admit(threadId, randomUUID(), command, circumstances),
  );
}

async function say(threadId: string, message: string, replaces?: string): Promise<string> {
  const job = await begin(threadId, message, { replaces });
  await fixture.end(job);
  return job.fence.jobId;
}

async function shown(threadId: string): Promise<string[]> {
  return (await store.turns.list(threadId, 0, 100)).map(({ message }) => message);
}

async function historyOf(turnId: string): Promise<string[]> {
  return (await store.turns.history(turnId, 1e6)).exchanges.map(({ message }) => message);
}

it('keeps the turns that an edit leaves behind, and goes on from whichever branch is shown', async () => {
  const thread = await fixture.thread();
  await say(thread, 'a');
  const b = await say(thread, 'b');
  await say(thread, 'c');
  const edited = await say(thread, 'B', b);
  await say(thread, 'C');
  expect(await shown(thread)).toEqual(['a', 'B', 'C']);

  expect(await store.branches.switch(thread, b)).toBe('switched');
  expect(await shown(thread)).toEqual(['a', 'b', 'c']);
  const d = await say(thread, 'd');
  expect(await historyOf(d)).toEqual(['a', 'b', 'c', 'd']);

  await store.branches.switch(thread, edited);
  expect(await shown(thread)).toEqual(['a', 'B', 'C']);
  await store.branches.switch(thread, b);
  expect(await shown(thread)).toEqual(['a', 'b', 'c', 'd']);
  expect(await store.turns.headId(thread)).toBe(d);
});

it('tells edits of a first message from its regenerations', async () => {
  const thread = await fixture.thread();
  const first = await say(thread, 'a\0');
  const again = await say(thread, 'a\0', first);
  const edited = await say(thread, 'A', again);
  const next = await say(thread, 'b');

  expect(await historyOf(next)).toEqual(['A', 'b']);
  const siblings = await store.branches.siblings(thread);
  expect(siblings.get(edited)).toEqual([
    { turnId: first, wording: 0 },
    { turnId: again, wording: 0 },
    { turnId: edited, wording: 1 },
  ]);
  expect(siblings.has(next)).toBe(false);
});

it('counts only its own branch among the turns that a short history leaves out', async () => {
  const thread = await fixture.thread();
  await say(thread, 'a');
  await say(thread, 'B', await say(thread, 'b'));
  expect((await store.turns.history(await say(thread, 'c'), 0)).skipped).toBe(2);
});

it('does not switch away from a live turn, or to a turn of another thread', async () => {
  const thread = await fixture.thread();
  const first = await say(thread, 'a');
  const live = await begin(thread, 'A', { replaces: first });
  const foreign = await say(await fixture.thread(), 'x');

  expect(await store.branches.switch(thread, first)).toBe('busy');
  expect(await store.branches.switch(thread, live.fence.jobId)).toBe('switched');
  expect(await store.branches.switch(thread, foreign)).toBe('unknown_turn');
});

it('copies only the branch that leads up to a turn, once, even while the thread answers', async () => {
  const threadId = await fixture.thread();
  const kept = await say(threadId, 'A', await say(threadId, 'a'));
  await say(threadId, 'B', await say(threadId, 'b'));
  const live = await begin(threadId, 'c');
  const turn = { id: live.fence.jobId, threadId };
  const [copy, empty] = [randomUUID(), randomUUID()];

  await Promise.all([1, 2].map(() => store.branches.copyBefore(turn, copy, 'default')));
  expect(await historyOf(await say(copy, 'c', turn.id))).toEqual(['A', 'B', 'c']);
  expect(await shown(copy)).toEqual(['A', 'B', 'c']);
  expect(await store.branches.siblings(copy)).toEqual(new Map());

  await store.branches.copyBefore({ id: kept, threadId }, empty, 'default');
  expect(await shown(empty)).toEqual([]);
});

it('lists turns that brought their own history as one branch', async () => {
  const thread = await fixture.thread();
  await say(thread, 'a');
  const restart = { ...commandOf(), message: 'b', history: [] };
  await fixture.end(await fixture.begin(thread, await store.turns.admit(thread, 'b', restart)));
  expect(await historyOf(await say(thread, 'c'))).toEqual(['b', 'c']);
  expect(await shown(thread)).toEqual(['a', 'b', 'c']);
});

it("keeps in a copy the history that a protocol's caller brought", async () => {
  const named = { agentId: 'agent', protocol: 'agui', clientId: 'theirs' } as const;
  const { id: threadId } = await store.threads.ofClient(await fixture.user(), named);
  const history = [{ message: 'brought\0', transcript: null }];
  const first = await store.turns.admit(threadId, 'a', { ...commandOf(), message: 'a', history });
  await fixture.end(await fixture.begin(threadId, first));
  const copy = randomUUID();
  await store.branches.copyBefore({ id: await say(threadId, 'b'), threadId }, copy, 'default');
  expect(await historyOf(await say(copy, 'b'))).toEqual(['brought\0', 'a', 'b']);
});

it("names a copy for its own profile only, within a title's length", async () => {
  const owner = { id: await fixture.user() };
  async function titleOfCopy(title: string): Promise<string | undefined> {
    const [{ id: threadId }, copy] = [await store.threads.create(owner.id, 'agent'), randomUUID()];
    const id = await say(threadId, 'a');
    await store.threads.change(threadId, { title });
    await store.branches.copyBefore({ id, threadId }, copy, 'large');
    return (await store.threads.find(owner, copy))?.title;
  }
  expect(await titleOfCopy('Trip · default')).toBe('Trip · large');
  expect(await titleOfCopy('x'.repeat(200))).toBe(`${'x'.repeat(192)} · large`);
});
