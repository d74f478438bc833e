import { randomUUID } from 'node:crypto';
import { CONSOLIDATE, type Decision } from '@capstan/contracts';
import { expect, it } from 'vitest';
import { beginJob, newJob } from '../testing/background-job.ts';
import { useFixture } from '../testing/fixture.ts';
import type { DecidedPass } from './consolidations.ts';

const fixture = await useFixture();
const { store } = fixture;
const ALL = { limit: 100 };
const ODD = 'Likes \0 \ud800 tea.';

/** A person with two facts, and a running consolidation that has found the first a duplicate. */
async function setUp() {
  const userId = await fixture.user();
  const [lesser, fuller] = [randomUUID(), randomUUID()];
  const placed = { block: 'scratch', category: 'context' } as const;
  await store.facts.write(userId, 0, 'person', [
    { id: lesser, text: ODD, ...placed },
    { id: fuller, text: 'Likes green tea.', ...placed },
  ]);
  const { facts, revision } = await store.memoryUpkeep.read(userId);
  const job = await beginJob(fixture, { ...newJob(userId), program: CONSOLIDATE });
  const decision: Decision = { kind: 'duplicate', by: 'rule', refusal: null, reason: ODD, facts };
  const pass: DecidedPass = {
    name: 'dedupe',
    userId,
    revision,
    dryRun: false,
    settles: true,
    problem: null,
    factsBefore: 2,
    factsAfter: 1,
    decisions: [decision],
    changes: [{ id: lesser, status: 'duplicate', replacedBy: fuller }],
  };
  return {
    userId,
    lesser,
    fuller,
    job,
    decision,
    commit: (change: Partial<DecidedPass> = {}) =>
      store.consolidations.commitPass(job.fence, change.name ?? 'key', { ...pass, ...change }),
    proposals: async () => (await store.proposals.list(job.fence.jobId, ALL)).items,
    snapshots: async () => (await store.memorySnapshots.list(userId, ALL)).items,
  };
}

it('stores a pass once, however often its answer is lost', async () => {
  const { userId, commit, proposals, snapshots } = await setUp();
  expect(await Promise.all([commit(), commit()])).toEqual(['finished', 'finished']);
  expect(await proposals()).toMatchObject([{ reason: ODD, facts: [{ text: ODD }, {}] }]);
  expect(await snapshots()).toMatchObject([
    { cause: 'after_pass', total: 1 },
    { cause: 'before_pass', total: 2, counts: { scratch: 2, human: 0 } },
  ]);
  expect(await store.memoryUpkeep.read(userId)).toMatchObject({
    settled: true,
    facts: [{ text: 'Likes green tea.', echoes: 1 }],
  });
});

it('stores nothing of a pass whose facts have changed, or whose worker was replaced', async () => {
  const { userId, lesser, job, commit, proposals, snapshots } = await setUp();
  await store.facts.write(userId, 1, 'person', [{ id: lesser, text: 'Hates tea.' }]);
  expect(await commit()).toBe('moved');
  await fixture.kill(job);
  await fixture.take(job);
  expect(await commit({ revision: 2 })).toBe('fenced');
  expect([await proposals(), await snapshots()]).toEqual([[], []]);
});

it('leaves work for the night if a fact came during the run', async () => {
  const { userId, lesser, job, commit } = await setUp();
  await store.facts.write(userId, 1, 'person', [{ id: lesser, text: 'Hates tea.' }]);
  await fixture.sql(
    `UPDATE facts SET last_stated_at = (SELECT created_at + interval '1 second' FROM jobs WHERE id = $2) WHERE id = $1`,
    [lesser, job.fence.jobId],
  );
  expect(await commit({ revision: 2, changes: [] })).toBe('finished');
  expect(await store.memoryUpkeep.read(userId)).toMatchObject({ settled: false });
});

it('gives a merged fact with its parts, which can stand again', async () => {
  const { userId, lesser, fuller, commit } = await setUp();
  const [id, madeFrom] = [randomUUID(), [lesser, fuller]];
  await commit({
    changes: [
      { id, text: 'Both.', block: 'scratch', category: 'context', madeFrom },
      ...madeFrom.map((part) => ({ id: part, status: 'merged' as const, replacedBy: id })),
    ],
  });
  const held = async () => (await store.memoryUpkeep.read(userId)).facts;
  expect(await held()).toMatchObject([{ id, echoes: 0, parts: [{ text: ODD }, { id: fuller }] }]);
  await commit({ name: 'merge', revision: 2, changes: [{ id: fuller, status: 'active' }] });
  expect(await held()).toMatchObject([{ id: fuller, parts: [] }, { parts: [{ id: lesser }] }]);
});

it('expires old runs with their proposals and snapshots, and no fact', async () => {
  const { userId, job, commit, proposals, snapshots } = await setUp();
  await commit();
  await fixture.end(job);
  await store.memorySnapshots.restore(userId, (await snapshots()).at(-1)!.id);
  await store.consolidations.expire(userId, 1);
  expect(await snapshots()).toHaveLength(4);

  await store.consolidations.expire(userId, -1);
  const { items: runs } = await store.consolidations.list(userId, ALL);
  expect([runs, await proposals(), await snapshots()]).toEqual([[], [], []]);
  expect((await store.memoryUpkeep.read(userId)).facts).toHaveLength(2);
});

it('restores a snapshot once the run is over, and undoes that exactly', async () => {
  const { userId, lesser, job, commit, snapshots } = await setUp();
  await commit();
  const before = (await snapshots()).at(-1)!.id;
  expect(await store.memorySnapshots.restore(userId, before)).toMatchObject({ outcome: 'busy' });
  await fixture.end(job);
  const stranger = await fixture.user();
  expect(await store.memorySnapshots.restore(stranger, before)).toMatchObject({
    outcome: 'missing',
  });

  await store.memorySnapshots.restore(userId, before);
  expect((await store.memoryUpkeep.read(userId)).facts).toMatchObject([
    { echoes: 0 },
    { echoes: 0 },
  ]);
  const undo = (await snapshots()).find(({ cause }) => cause === 'before_restore')!;
  expect(undo.total).toBe(1);
  await store.memorySnapshots.restore(userId, undo.id);
  expect(await store.facts.find(userId, lesser)).toMatchObject({ status: 'duplicate' });
});

it('erases every wording that may quote an erased fact, and no restore brings it back', async () => {
  const { userId, lesser, job, decision, commit, proposals, snapshots } = await setUp();
  const quoting = { ...decision, kind: 'merge', refusal: 'new_word', text: ODD } as const;
  await commit({ changes: [] });
  await commit({
    name: 'merge',
    changes: [],
    problem: ODD,
    decisions: [{ ...quoting, facts: [] }],
  });
  await fixture.end(job);
  await store.facts.erase(userId, lesser);

  const [run, kept] = [await store.consolidations.find(userId, job.fence.jobId), await proposals()];
  expect(JSON.stringify([run, kept])).not.toContain('ud800');
  expect(kept).toMatchObject([{ facts: [{ text: 'Likes green tea.' }] }, { refusal: 'new_word' }]);
  await store.memorySnapshots.restore(userId, (await snapshots()).at(-1)!.id);
  expect(new Set((await snapshots()).map(({ total }) => total))).toEqual(new Set([1]));
});

it('does not put a night off by settings that have changed since', async () => {
  const { userId } = await setUp();
  const night = async () =>
    (await store.memoryUpkeep.dueNights(100)).find((due) => due.userId === userId);
  const outdated = (await night())!;
  const tomorrow = new Date(Date.now() + 86_400_000);
  await store.memoryUpkeep.change(userId, { time: '05:00' });
  await store.memoryUpkeep.moveNight(outdated, tomorrow);
  await store.memoryUpkeep.moveNight((await night())!, tomorrow);
  expect(await night()).toBeUndefined();
});
