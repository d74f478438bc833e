import { randomUUID } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { batch, dispatch, useFixture } from '../testing/fixture.ts';

const fixture = await useFixture();
const { store } = fixture;
const { modelCalls, toolCalls, interrupts } = store;

const DONE = { status: 'done', text: 'sent' } as const;

const capped = (kind, maxConcurrentCalls?) => ({ kind, name: randomUUID(), maxConcurrentCalls });
const jobs = (count) => Promise.all(Array.from({ length: count }, () => fixture.job()));

async function callModel({ fence }, target, key = 'model/1') {
  const sent = { ...dispatch(key), target };
  const { outcome } = await modelCalls.claim(fence, sent);
  const charged = { usd: 0.01, tokens: 1 };
  const settlement = { callId: sent.mark.callId, status: 'done', superseded: false, charged };
  const finish = () =>
    modelCalls.settle(batch(fence, key, 'event'), { ...settlement, result: 1, estimated: false });
  return { outcome, finish };
}

async function callTool({ fence }, target, key = 'tool/1', { effect = 'other', ...approval } = {}) {
  const claimId = randomUUID();
  const outcome = await toolCalls.claim(fence, {
    claimId,
    key,
    name: 'send',
    args: {},
    fingerprint: 'same',
    effect,
    target,
    approval: { confirmation: 'none', reason: '', skipped: false, lifeSeconds: 60, ...approval },
  });
  return { outcome, claimId, finish: () => toolCalls.finish(fence.jobId, claimId, DONE) };
}

describe.each([
  ['provider', callModel],
  ['server', callTool],
])('the cap of a %s', (kind, call) => {
  it('lets exactly that many of the racing calls start, and holds up no other target', async () => {
    const target = capped(kind, 3);
    const calls = await Promise.all((await jobs(10)).map((job) => call(job, target)));
    expect(calls.map(({ outcome }) => outcome).toSorted()).toEqual([
      ...Array(3).fill('claimed'),
      ...Array(7).fill('queued'),
    ]);
    expect((await call(await fixture.job(), capped(kind, 1))).outcome).toBe('claimed');
  });

  it('gives a freed slot to the call that has waited longest', async () => {
    const target = capped(kind, 1);
    const [holder, first, second] = await jobs(3);
    const held = await call(holder, target);
    await call(first, target);
    await call(second, target);
    await held.finish();
    expect((await call(holder, target, 'next')).outcome).toBe('queued');
    expect((await call(second, target)).outcome).toBe('queued');
    expect((await call(first, target)).outcome).toBe('claimed');
  });

  it('counts the calls that began before it was set, and ends when it is lifted', async () => {
    const target = capped(kind);
    const [holder, waiter] = await jobs(2);
    await call(holder, target);
    expect((await call(waiter, { ...target, maxConcurrentCalls: 1 })).outcome).toBe('queued');
    expect((await call(waiter, target)).outcome).toBe('claimed');
  });

  it('is not held up by a dead holder, a dead waiter or a stopped one', async () => {
    const target = capped(kind, 1);
    const [holder, dead, stopped, waiter] = await jobs(4);
    for (const job of [holder, dead, stopped, waiter]) await call(job, target);
    await fixture.kill(dead);
    await store.legs.requestStop(stopped.fence.jobId);
    expect((await call(stopped, target)).outcome).toBe('stopped');
    expect((await call(waiter, target)).outcome).toBe('queued');
    await fixture.kill(holder);
    expect((await call(waiter, target)).outcome).toBe('claimed');
  });
});

it('never passes a cap or deadlocks, while turns cross two targets under a spend cap', async () => {
  await store.catalogue.update(() => ({ spendCaps: [{ name: 'all', per: 'day', usd: 1e6 }] }));
  const lanes = [
    { target: capped('provider', 2), call: callModel, running: 0, most: 0 },
    { target: capped('server', 2), call: callTool, running: 0, most: 0 },
  ];
  async function work(job, lane, key) {
    let claim = await lane.call(job, lane.target, key);
    while (claim.outcome === 'queued') claim = await lane.call(job, lane.target, key);
    expect(claim.outcome).toBe('claimed');
    lane.most = Math.max(lane.most, ++lane.running);
    await store.calls.find(job.fence.jobId, key);
    lane.running--;
    await claim.finish();
  }
  await Promise.all(
    (await jobs(4)).flatMap((job) => [0, 1, 2, 3].map((n) => work(job, lanes[n % 2], `call/${n}`))),
  );
  expect(Math.max(...lanes.map(({ most }) => most))).toBeLessThanOrEqual(2);
});

describe('a tool call to a busy server', () => {
  const usedApprovals = ({ fence }) =>
    fixture.sql('SELECT id FROM interrupts WHERE job_id = $1 AND used_by IS NOT NULL', [
      fence.jobId,
    ]);

  it('asks the person at once, and consumes the approval only when it starts', async () => {
    const target = capped('server', 1);
    const [holder, asker, other] = await jobs(3);
    const ask = async () =>
      (await callTool(asker, target, 'tool/1', { confirmation: 'always' })).outcome;
    const held = await callTool(holder, target);
    expect(await ask()).toBe('parked');
    await held.finish();
    const overtaking = await callTool(other, target);
    expect(overtaking.outcome).toBe('claimed');

    const id = await interrupts.newestId(asker.fence.jobId, 'tool/1');
    await interrupts.answer(id, { status: 'approved' });
    expect([await ask(), await usedApprovals(asker)]).toEqual(['queued', []]);
    await overtaking.finish();
    expect([await ask(), await usedApprovals(asker)]).toEqual(['claimed', [{ id }]]);
  });

  it('is on the audit trail once, however often it had to ask for a slot', async () => {
    const target = capped('server', 1);
    const [holder, job] = await jobs(2);
    const skip = () => callTool(job, target, 'tool/1', { confirmation: 'waivable', skipped: true });
    const held = await callTool(holder, target);
    await skip();
    await skip();
    await held.finish();
    await skip();
    expect(
      await fixture.sql('SELECT action FROM audit_entries WHERE job_id = $1 ORDER BY id', [
        job.fence.jobId,
      ]),
    ).toEqual([{ action: 'approval.bypassed' }, { action: 'tool.called' }]);
  });

  it('gets the slot of a call that stops to ask for input', async () => {
    const target = capped('server', 1);
    const [holder, waiter] = await jobs(2);
    const { claimId } = await callTool(holder, target);
    const asking = { kind: 'input', request: { server: 'crm', mode: 'form' } };
    await toolCalls.park(holder.fence.jobId, claimId, { status: 'parked', asking }, 60);
    expect((await callTool(waiter, target)).outcome).toBe('claimed');
  });

  it('needs a new slot to run again after its gateway has died', async () => {
    const target = capped('server', 1);
    const [orphaned, other] = await jobs(2);
    const read = async () =>
      (await callTool(orphaned, target, 'tool/1', { effect: 'none' })).outcome;
    await read();
    await fixture.kill(orphaned);
    const held = await callTool(other, target);
    expect(await read()).toBe('queued');
    await held.finish();
    expect(await read()).toBe('claimed');
  });
});
