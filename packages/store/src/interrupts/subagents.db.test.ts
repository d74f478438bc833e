import { randomUUID } from 'node:crypto';
import { expect, it } from 'vitest';
import { useFixture } from '../testing/fixture.ts';

const fixture = await useFixture();
const { interrupts, toolCalls } = fixture.store;

const LEFT = { status: 'refused', text: 'Left with the person.' };
const ANSWER = { status: 'answered', given: { values: { city: 'Oslo' } } };

async function claim({ fence }, { fingerprint = 'book 3', confirmation = 'impossible' } = {}) {
  const [claimId, key] = [randomUUID(), randomUUID()];
  const outcome = await toolCalls.claim(fence, {
    claimId,
    key,
    name: 'book',
    args: {},
    fingerprint,
    effect: 'other',
    target: { kind: 'server', name: 'travel' },
    approval: { confirmation, reason: '', skipped: false, lifeSeconds: 60 },
  });
  return { outcome, claimId, key, resumption: await interrupts.resumption(fence.jobId, key) };
}

async function parked(job) {
  const { claimId, key } = await claim(job);
  const asking = { kind: 'input', request: { server: 'travel', mode: 'form' } };
  await toolCalls.park(job.fence.jobId, claimId, { asking, state: 'round 1' }, 60);
  return { key, id: await interrupts.newestId(job.fence.jobId, key) };
}

it('holds up neither its call nor its job with a request that a sub-agent left', async () => {
  const job = await fixture.job();
  const { key } = await parked(job);
  expect(await toolCalls.detach(job.fence, key, LEFT)).toBe('finished');
  expect(await toolCalls.state(job.fence.jobId, key)).toMatchObject({ parked: false });
  expect(await interrupts.open(job.fence.jobId)).toEqual([]);
  const [{ waits }] = await fixture.sql('SELECT awaits_answer($1) AS waits', [job.fence.jobId]);
  expect(waits).toBe(false);
});

it('lets a call go on whose answer came before it could be left', async () => {
  const job = await fixture.job();
  const { key, id } = await parked(job);
  await interrupts.answer(id, ANSWER);
  expect(await toolCalls.detach(job.fence, key, LEFT)).toBe('running');
});

it('gives the answer to one identical call of the thread, however many race', async () => {
  const job = await fixture.job();
  const { key, id } = await parked(job);
  await toolCalls.detach(job.fence, key, LEFT);
  await interrupts.answer(id, ANSWER);

  expect((await claim(await fixture.job())).resumption).toBeUndefined();
  expect((await claim(job, { fingerprint: 'book 4' })).resumption).toBeUndefined();
  const calls = await Promise.all(Array.from({ length: 6 }, () => claim(job)));
  expect(calls.flatMap(({ resumption }) => resumption ?? [])).toEqual([
    { answer: ANSWER.given, state: 'round 1' },
  ]);
});

it("refuses a sub-agent's repeat of an unknown call, where another caller would ask the person", async () => {
  const job = await fixture.job();
  const { claimId } = await claim(job);
  await toolCalls.finish(job.fence.jobId, claimId, { status: 'unknown', text: '' });
  expect((await claim(job)).outcome).toBe('uncertain');
  expect((await claim(job, { confirmation: 'none' })).outcome).toBe('parked');
});
