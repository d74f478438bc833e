import { randomUUID } from 'node:crypto';
import { tryScope } from '@capstan/contracts';
import { expect, it } from 'vitest';
import { useFixture } from '../testing/fixture.ts';

const fixture = await useFixture();
const { store } = fixture;
const { toolCalls } = store;

/** A try, whose calls end with the status and the text that they are given, if they get to run. */
async function tryOf({ leg }, number, stepId = 'a') {
  const scope = tryScope({ stepId, number });
  const { fence } = await store.scopes.take(leg, scope, { attemptId: randomUUID() });
  const earlierScopes = [1, 2].slice(0, number - 1).map((n) => tryScope({ stepId, number: n }));

  async function claim(given = {}) {
    const {
      claimId = randomUUID(),
      key = `${scope}/${randomUUID()}`,
      confirmation = 'none',
    } = given;
    const outcome = await toolCalls.claim(fence, {
      name: 'send',
      args: {},
      fingerprint: 'same',
      effect: 'other',
      earlierScopes,
      approval: { confirmation, reason: '', skipped: false, lifeSeconds: 60 },
      ...given,
      claimId,
      key,
    });
    return { outcome, key, finish: (result) => toolCalls.finish(fence.jobId, claimId, result) };
  }

  async function call({ status = 'done', text = 'sent', ...given } = {}) {
    const { outcome, key, finish } = await claim(given);
    if (outcome === 'claimed') await finish({ status, text });
    const earlier = await toolCalls.earlierResult(fence.jobId, key);
    if (earlier) await toolCalls.reuse(fence, key, earlier);
    return earlier ? `reused ${earlier.text}` : outcome;
  }
  return { scope, claim, call };
}

it('runs no repeat of an earlier try, however many there are and however they race', async () => {
  const job = await fixture.job();
  const race = async (number, calls, text) => {
    const { call } = await tryOf(job, number);
    return (await Promise.all(Array.from({ length: calls }, () => call({ text })))).toSorted();
  };
  expect(await race(1, 2, 'one')).toEqual(['claimed', 'claimed']);
  expect(await race(2, 3, 'two')).toEqual(Array(3).fill('reused one'));
  expect(await race(3, 4, 'three')).toEqual(Array(4).fill('reused one'));
});

it('asks nobody, and records one reuse that names the earlier call', async () => {
  const job = await fixture.job();
  await (await tryOf(job, 1)).call();
  const { call } = await tryOf(job, 2);
  await Promise.all([1, 2, 3].map(() => call({ key: 'repeat', confirmation: 'always' })));
  const trail = await fixture.sql('SELECT * FROM audit_entries WHERE job_id = $1 ORDER BY id', [
    job.fence.jobId,
  ]);
  expect(trail).toMatchObject([
    { action: 'tool.called' },
    { action: 'tool.finished' },
    { action: 'tool.reused', detail: { earlierCallId: trail[0].call_id } },
  ]);
});

it.each([
  ['failed', { status: 'failed' }, {}, 'claimed'],
  ['ended as unknown', { status: 'unknown' }, {}, 'parked'],
  ['had other arguments', {}, { fingerprint: 'other' }, 'claimed'],
  ['was read-only', { effect: 'none' }, { effect: 'none' }, 'claimed'],
  ['was idempotent', { effect: 'idempotent' }, { effect: 'idempotent' }, 'reused sent'],
])('answers the repeat of a call that %s', async (_, first, second, outcome) => {
  const job = await fixture.job();
  await (await tryOf(job, 1)).call(first);
  expect(await (await tryOf(job, 2)).call(second)).toBe(outcome);
});

it('neither reuses nor shows the calls of another step or turn', async () => {
  const job = await fixture.job();
  await (await tryOf(job, 1, 'b')).call();
  await (await tryOf(await fixture.job(), 1)).call();
  const text = `\0${'€'.repeat(50_000)}`;
  const first = await tryOf(job, 1);
  await first.call({ fingerprint: 'other', text });
  expect(await (await tryOf(job, 2)).call()).toBe('claimed');
  expect(await store.calls.trace(job.fence.jobId, [first.scope])).toEqual([
    { try: 1, kind: 'tool', name: 'send', request: {}, result: { status: 'done', text } },
  ]);
});

it.each([
  ['done', 'reused late'],
  ['failed', 'claimed'],
])('waits for a call that has outlived its try, which ends as %s', async (status, outcome) => {
  const job = await fixture.job();
  const running = await (await tryOf(job, 1)).claim();
  const { call } = await tryOf(job, 2);
  expect(await call({ key: 'repeat' })).toBe('repeats');
  await running.finish({ status, text: 'late' });
  expect(await call({ key: 'repeat' })).toBe(outcome);
});

it('asks the person if the gateway of such a call has died', async () => {
  const job = await fixture.job();
  const { key } = await (await tryOf(job, 1)).claim();
  const { call } = await tryOf(job, 2);
  await call({ key: 'repeat' });
  await fixture.kill(job);
  const { id } = await toolCalls.state(job.fence.jobId, key);
  expect(await toolCalls.forsaken(100)).toContainEqual(expect.objectContaining({ id }));
  await toolCalls.giveUp(id, { status: 'unknown', text: '' });
  expect(await call({ key: 'repeat' })).toBe('parked');
});
