import { randomUUID } from 'node:crypto';
import { ENCODING_PROGRAM, type Suggestion } from '@capstan/contracts';
import { describe, expect, it } from 'vitest';
import { beginJob, newJob } from '../testing/background-job.ts';
import { commandOf, useFixture } from '../testing/fixture.ts';
import type { FactWrite } from './facts.ts';

const fixture = await useFixture();
const { facts, encodings, threads, turns } = fixture.store;

function newFact(text: string, more?: Partial<FactWrite>): FactWrite {
  return { id: randomUUID(), text, block: 'scratch', category: 'context', ...more };
}

async function write(userId: string, ...writes: FactWrite[]): Promise<string[] | null> {
  return facts.write(userId, (await facts.standing(userId)).revision, 'consolidation', writes);
}

async function stored(userId: string): Promise<string[]> {
  const { items } = await facts.list(userId, { status: 'all', limit: 100 });
  return items.map(({ text, status }) => `${status}: ${text}`);
}

async function merged() {
  const userId = await fixture.user();
  const [tea, jazz] = [newFact('Tea'), newFact('Jazz')];
  const snapshot = await write(userId, tea, jazz, newFact('Other'));
  const both = newFact('Tea and jazz', { madeFrom: [tea.id, jazz.id] });
  await write(
    userId,
    both,
    ...[tea, jazz].map(({ id }) => ({ id, status: 'merged' as const, replacedBy: both.id })),
  );
  return { userId, tea, both, snapshot };
}

/** Admits a message that is to be learned from. */
async function tell(userId: string) {
  const { id } = await threads.create(userId, 'agent');
  return { id, admission: await turns.admit(id, 'key', { ...commandOf(), memory: 'learn' }) };
}

/** A message whose turn has ended, with a job at work on it. */
async function encoding() {
  const userId = await fixture.user();
  const { id, admission } = await tell(userId);
  const turn = await fixture.begin(id, admission);
  const turnId = turn.fence.jobId;
  const isDue = async () => (await encodings.due(100)).some((due) => due.turnId === turnId);
  expect(await isDue()).toBe(false);
  await fixture.end(turn);
  expect(await isDue()).toBe(true);

  const { fence } = await beginJob(fixture, {
    ...newJob(userId),
    program: ENCODING_PROGRAM,
    key: turnId,
  });
  const settle = async (revision?: number) => {
    const suggestions: Suggestion[] = [
      { outcome: 'accepted', factId: randomUUID(), text: 'Tea', category: 'context', reason: null },
    ];
    const current = (await facts.standing(userId)).revision;
    return encodings.settle(fence, 'store', { turnId, revision: revision ?? current, suggestions });
  };
  return { userId, settle };
}

describe('erasing', () => {
  it('takes the parts of a merge with it, and no snapshot brings them back', async () => {
    const { userId, both, snapshot } = await merged();
    expect(await facts.erase(userId, both.id)).toBe(true);
    await fixture.sql('SELECT restore_facts($1, $2)', [userId, snapshot]);
    expect(await stored(userId)).toEqual(['active: Other']);
  });

  it('takes the merge that holds a part, and gives the other part back', async () => {
    const { userId, tea } = await merged();
    await facts.erase(userId, tea.id);
    expect(await stored(userId)).toEqual(['active: Jazz', 'active: Other']);
  });

  it('revives no part of a merge that had been forgotten', async () => {
    const { userId, tea, both } = await merged();
    await write(userId, { id: both.id, status: 'forgotten' });
    await facts.erase(userId, tea.id);
    expect(await stored(userId)).toEqual(['forgotten: Jazz', 'active: Other']);
  });

  it('takes the same text that was forgotten or superseded before it was said again', async () => {
    const userId = await fixture.user();
    const [first, again] = [newFact('Oslo'), newFact('Oslo')];
    const snapshot = await write(userId, first);
    await write(userId, { id: first.id, status: 'superseded' }, again);
    await facts.erase(userId, again.id);
    await fixture.sql('SELECT restore_facts($1, $2)', [userId, snapshot]);
    expect(await stored(userId)).toEqual([]);
  });

  it('takes a duplicate, and leaves what was superseded', async () => {
    const userId = await fixture.user();
    const oslo = newFact('Oslo');
    const replacedBy = oslo.id;
    await write(
      userId,
      oslo,
      newFact('In Oslo', { status: 'duplicate', replacedBy }),
      newFact('Rome', { status: 'superseded', replacedBy }),
    );
    await facts.erase(userId, oslo.id);
    expect(await stored(userId)).toEqual(['superseded: Rome']);
  });

  it("leaves another person's facts alone", async () => {
    const { userId, both } = await merged();
    const otherId = await fixture.user();
    expect(await facts.erase(otherId, both.id)).toBe(false);
    await facts.eraseAll(otherId);
    expect(await stored(userId)).toHaveLength(4);
  });
});

describe('an encoding', () => {
  it('is on record before any producer takes its turn, unless memory is off', async () => {
    const userId = await fixture.user();
    await facts.switch(userId, false);
    await tell(userId);
    await facts.switch(userId, true);
    const { id } = await tell(userId);
    expect((await encodings.list(userId, { limit: 9 })).items).toMatchObject([
      { status: 'waiting', source: { threadId: id } },
    ]);
  });

  it('is stored once, however many attempts get that far', async () => {
    const { userId, settle } = await encoding();
    expect(await Promise.all([settle(), settle()])).toEqual(['finished', 'finished']);
    expect(await stored(userId)).toEqual(['active: Tea']);
  });

  it('is checked again if the facts have changed', async () => {
    const { userId, settle } = await encoding();
    await write(userId, newFact('Jazz'));
    expect(await settle(0)).toBe('moved');
    expect(await stored(userId)).toEqual(['active: Jazz']);
  });

  it.each([
    ['an erasing', (userId: string) => facts.eraseAll(userId)],
    [
      'memory going off and on',
      (userId: string) => facts.switch(userId, false).then(() => facts.switch(userId, true)),
    ],
  ])('adds nothing after %s', async (_name, interrupt) => {
    const { userId, settle } = await encoding();
    await interrupt(userId);
    expect(await settle()).toBe('stopped');
    expect(await stored(userId)).toEqual([]);
    expect((await encodings.list(userId, { limit: 1 })).items).toMatchObject([
      { status: 'skipped' },
    ]);
  });
});
