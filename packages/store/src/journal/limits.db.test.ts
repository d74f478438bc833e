import { randomUUID } from 'node:crypto';
import { configDocumentSchema, type ConfigInput, type TurnBudget } from '@capstan/contracts';
import { describe, expect, it } from 'vitest';
import { batch, dispatch, useFixture, type Job } from '../testing/fixture.ts';
import type { Bid } from './model-calls.ts';

const fixture = await useFixture();
const { store } = fixture;

const turnWith = (budget: Partial<TurnBudget>) => fixture.job(undefined, budget);

async function claim({ fence }: Job, bid?: Partial<Bid>, unpriced = false) {
  const sent = dispatch(randomUUID(), unpriced ? { ...bid, inputRate: 0, outputRate: 0 } : bid);
  if (unpriced) sent.price = undefined;
  const settle = (tokens: number, estimated = false) =>
    store.modelCalls.settle(batch(fence, sent.key, 'event'), {
      callId: sent.mark.callId,
      status: 'done',
      superseded: false,
      result: 'reply',
      charged: { usd: unpriced ? 0 : tokens / 100, tokens },
      estimated,
    });
  return { ...(await store.modelCalls.claim(fence, sent)), settle };
}

async function spend(job: Job, tokens: number, unpriced = false): Promise<void> {
  await (await claim(job, { ample: 10 }, unpriced)).settle(tokens);
}

describe("a turn's budget", () => {
  it('lowers the ceiling to what fits, down to the floor, and then gives the figures', async () => {
    const job = await turnWith({ usd: 0.7 });
    const first = await claim(job);
    expect(first).toMatchObject({ outcome: 'claimed', ceiling: 50 });
    await first.settle(41);
    expect(await claim(job)).toMatchObject({
      shortfall: { unit: 'usd', limit: 0.7, spent: 0.41, needed: 0.3, available: 0.29, calls: 1 },
    });
  });

  it('binds by its tightest limit, and by none that is unset', async () => {
    expect(await claim(await turnWith({ usd: 0.9, tokens: 60 }))).toMatchObject({ ceiling: 40 });
    expect(await claim(await turnWith({ usd: 9, tokens: 29 }))).toMatchObject({
      shortfall: { unit: 'tokens', limit: 29 },
    });
    expect(await claim(await turnWith({}), { ceiling: 1e6 })).toMatchObject({ ceiling: 1e6 });
  });

  it('makes a call wait for reservations, and ends it only for settled spend', async () => {
    const job = await turnWith({ usd: 1.1 });
    const first = await claim(job);
    expect((await claim(job)).outcome).toBe('wait');
    await first.settle(10);
    expect(await claim(job)).toMatchObject({ ceiling: 80 });
  });

  it('keeps from work the share that its answer may use', async () => {
    const job = await turnWith({ usd: 2 });
    await spend(job, 140);
    expect((await claim(job, { share: 0.8 })).outcome).toBe('short');
    expect(await claim(job)).toMatchObject({ ceiling: 40 });
  });

  it('economizes from 60% on, also once a grant has made that share smaller', async () => {
    const job = await turnWith({ usd: 5 });
    await spend(job, 299);
    const last = await claim(job, { mayEconomize: true });
    expect(last.outcome).toBe('claimed');
    await last.settle(1);
    expect((await claim(job, { mayEconomize: true })).outcome).toBe('economize');
    await fixture.sql('UPDATE jobs SET limit_usd = 50 WHERE id = $1', [job.fence.jobId]);
    expect((await claim(job, { mayEconomize: true })).outcome).toBe('economize');
  });

  it('counts against the default token limit only models without a price', async () => {
    const job = await turnWith({ usd: 50, tokens: 120, unpricedOnly: true });
    await spend(job, 500);
    await spend(job, 100, true);
    expect(await claim(job, {}, true)).toMatchObject({ shortfall: { unit: 'tokens', spent: 100 } });
    expect(await claim(job)).toMatchObject({ ceiling: 80 });
  });

  it('stops work at the call ceiling, with whole calls until then, and never its answer', async () => {
    const job = await turnWith({ calls: 2 });
    await spend(job, 1);
    expect(await claim(job, { mayEconomize: true })).toMatchObject({ ceiling: 80 });
    expect(await claim(job)).toMatchObject({ shortfall: { unit: 'calls', limit: 2 } });
    expect(await claim(job, { guarded: false })).toMatchObject({ ceiling: 80 });
  });

  it('counts a lost call among those that it paid for, and not against the call ceiling', async () => {
    const job = await turnWith({ usd: 1, calls: 1 });
    await claim(job);
    await fixture.sql('SELECT lose_model_calls($1, NULL)', [job.fence.jobId]);
    expect(await claim(job)).toMatchObject({ shortfall: { unit: 'usd', spent: 1, calls: 1 } });
  });

  it("records a provider's overrun as it is, and lets no estimate overrun", async () => {
    const job = await turnWith({ usd: 3 });
    await (await claim(job)).settle(500, true);
    await (await claim(job)).settle(500);
    expect(await store.modelCalls.spend(job.fence.jobId)).toEqual({
      usd: 6,
      tokens: 600,
      calls: 2,
    });
    expect(await claim(job)).toMatchObject({ shortfall: { spent: 6, available: 0 } });
  });
});

describe('a chain of handoffs', () => {
  const after = ({ fence }: Job, own: Partial<TurnBudget> = {}) =>
    turnWith({ ...own, payerId: fence.jobId });

  it("spends its first turn's dollars, also once that turn has ended", async () => {
    const first = await turnWith({ usd: 1 });
    await spend(first, 30);
    await fixture.end(first);
    const [hop, followUp] = [await after(first, { usd: 50 }), await after(first, { usd: 1 })];
    await spend(hop, 45);
    expect(await claim(followUp)).toMatchObject({
      shortfall: { unit: 'usd', limit: 1, spent: 0.75, chain: 'later' },
    });
  });

  it('leaves the first turn only the tokens that its hops have not used', async () => {
    const first = await turnWith({ tokens: 100 });
    await spend(await after(first), 80);
    expect(await claim(first)).toMatchObject({
      shortfall: { unit: 'tokens', limit: 100, spent: 80, chain: 'first' },
    });
    expect(await claim(await turnWith({ tokens: 100 }))).toMatchObject({ ceiling: 80 });
  });

  it('reserves no more than the budget when its turns claim at once', async () => {
    for (let round = 0; round < 5; round++) {
      const first = await turnWith({ usd: 2.1 });
      const hops = await Promise.all(Array.from({ length: 6 }, () => after(first)));
      const claims = await Promise.all([first, ...hops].map((job) => claim(job)));
      const count = (wanted: string) => claims.filter(({ outcome }) => outcome === wanted).length;
      expect([count('claimed'), count('wait')]).toEqual([2, 5]);
    }
  });

  it("holds a hop to its own agent's budget too, counting only its own calls", async () => {
    const first = await turnWith({ usd: 50 });
    await spend(first, 90);
    const hop = await after(first, { usd: 0.5 });
    await spend(hop, 25);
    const { shortfall } = await claim(hop);
    expect(shortfall).toMatchObject({ limit: 0.5, spent: 0.25 });
    expect(shortfall).not.toHaveProperty('chain');
  });

  it("names the chain's budget when both are short, since no grant would help", async () => {
    const first = await turnWith({ usd: 0.2 });
    expect(await claim(await after(first, { usd: 0.1 }))).toMatchObject({
      shortfall: { limit: 0.2, chain: 'later' },
    });
  });

  it("gives a plan's steps shares of whichever budget has less left", async () => {
    const first = await turnWith({ usd: 5 });
    await spend(first, 100);
    const tightest = async (usd: number) =>
      (await store.stepBudgets.limits((await after(first, { usd })).fence.jobId))[0];
    expect(await tightest(1)).toEqual({ unit: 'usd', limit: 1, spent: 0, inherited: false });
    expect(await tightest(5)).toEqual({ unit: 'usd', limit: 5, spent: 1, inherited: true });
  });

  it('shows each of its turns how the shared budget stands, and no other turn', async () => {
    const first = await turnWith({ usd: 5 });
    expect(await store.turnLimits.shared(first.fence.jobId)).toEqual([]);
    const hop = await after(first, { usd: 3 });
    await spend(first, 10);
    await spend(hop, 20);
    await claim(hop);
    for (const { fence } of [first, hop]) {
      expect(await store.turnLimits.shared(fence.jobId)).toEqual([
        { unit: 'usd', limit: 5, used: 0.3, reserved: 1 },
      ]);
    }
  });
});

describe('a spend cap', () => {
  type Cap = Omit<NonNullable<ConfigInput['spendCaps']>[number], 'name'>;

  /** An agent of the test's own, which the cap is narrowed to. */
  async function capped(cap: Cap) {
    const agent = `a${randomUUID().slice(0, 8)}`;
    const { spendCaps } = configDocumentSchema.parse({
      spendCaps: [{ name: agent, agent, ...cap }],
    });
    await store.catalogue.update(() => ({ spendCaps }));
    const turnOf = async (userId: string, budget?: Partial<TurnBudget>) =>
      fixture.job((await store.threads.create(userId, agent)).id, budget);
    return { agent, turnOf };
  }

  it('gives every user an allowance of their own from one entry', async () => {
    const { agent, turnOf } = await capped({ user: '*', usd: 1, per: 'day' });
    const [first, second] = [await fixture.user(), await fixture.user()];
    await spend(await turnOf(first), 90);
    expect(await claim(await turnOf(first))).toMatchObject({
      shortfall: {
        spent: 0.9,
        cap: { name: agent, per: 'day', resetsAt: expect.stringMatching(/T00:00:00.000Z$/) },
      },
    });
    expect(await claim(await turnOf(second))).toMatchObject({ ceiling: 80 });
  });

  it("is shared by a team's members, and refunds nothing when one leaves", async () => {
    const { turnOf } = await capped({ team: 'sales', tokens: 100 });
    const [leaver, member] = [await fixture.user(['sales']), await fixture.user(['emea', 'sales'])];
    await spend(await turnOf(leaver), 90);
    await store.users.update(leaver, { teams: [] });
    expect((await claim(await turnOf(member))).outcome).toBe('short');
    expect((await claim(await turnOf(leaver))).outcome).toBe('claimed');
  });

  it("is open to work whole, and is named before the turn's own budget", async () => {
    const { agent, turnOf } = await capped({ usd: 1 });
    const user = await fixture.user();
    const first = await claim(await turnOf(user), { share: 0.8 });
    expect(first).toMatchObject({ ceiling: 80 });
    await first.settle(100);
    expect(await claim(await turnOf(user, { usd: 0 }))).toMatchObject({
      shortfall: { cap: { name: agent } },
    });
  });

  it.each([
    ['day', `current_date - 1`],
    ['month', `date_trunc('month', current_date)::date - 1`],
  ] as const)('forgets the last %s', async (per, earlier) => {
    const { agent, turnOf } = await capped({ usd: 1, per });
    const job = await turnOf(await fixture.user());
    await spend(job, 100);
    expect((await claim(job)).outcome).toBe('short');
    await fixture.sql(
      `SET TIME ZONE 'UTC'; UPDATE spend_days SET day = ${earlier} WHERE agent = '${agent}'`,
    );
    expect(await claim(job)).toMatchObject({ ceiling: 80 });
  });

  it('binds no more once it is removed', async () => {
    const { agent, turnOf } = await capped({ usd: 0 });
    const user = await fixture.user();
    const job = await turnOf(user);
    expect((await claim(job)).outcome).toBe('short');
    await store.catalogue.remove('spendCaps', agent, user, () => {});
    expect((await claim(job)).outcome).toBe('claimed');
  });
});

describe('a request for more', () => {
  function ask({ fence }: Job, limit: number, automaticTimes = 0, callKey = 'model/1') {
    const forecast = { calls: 2, amount: 1 };
    const request = { reason: 'More.', unit: 'usd', amount: 1, limit, spent: 0, forecast } as const;
    return store.budgetRequests.ask(fence, { callKey, request, lifeSeconds: 60, automaticTimes });
  }

  async function limitOf({ fence }: Job): Promise<unknown> {
    const [row] = await fixture.sql('SELECT limit_usd::float8 FROM jobs WHERE id = $1', [
      fence.jobId,
    ]);
    return row!.limit_usd;
  }

  it('is shared by calls side by side, and raises the limit once', async () => {
    const job = await turnWith({ usd: 1 });
    const together = () => Promise.all([1, 2, 3].map((n) => ask(job, 1, 0, `lane/${n}`)));
    await together();
    const open = await store.interrupts.open(job.fence.jobId);
    expect([open.length, await limitOf(job)]).toEqual([1, 1]);
    await store.interrupts.answer(open[0]!.id, { status: 'approved' });
    expect(await together()).toMatchObject(Array(3).fill({ outcome: 'approved', id: open[0]!.id }));
    expect(await limitOf(job)).toBe(2);
  });

  it('is granted without a person only so many times', async () => {
    const job = await turnWith({ usd: 1 });
    const outcomes = [];
    for (const limit of [1, 1, 2, 3]) outcomes.push((await ask(job, limit, 2)).outcome);
    expect([outcomes, await limitOf(job)]).toEqual([
      ['approved', 'approved', 'approved', 'open'],
      3,
    ]);
  });

  it('stays on record as granted if the turn ends before it can use that', async () => {
    const job = await turnWith({ usd: 1 });
    await ask(job, 1);
    const [open] = await store.interrupts.open(job.fence.jobId);
    await store.interrupts.answer(open!.id, { status: 'approved' });
    await fixture.end(job);
    expect(await store.turnLimits.requests(job.fence.jobId)).toMatchObject([
      { status: 'approved' },
    ]);
  });

  it('is not made again after a refusal', async () => {
    const job = await turnWith({ usd: 1 });
    await ask(job, 1);
    const [open] = await store.interrupts.open(job.fence.jobId);
    await store.interrupts.answer(open!.id, { status: 'denied' });
    expect(await store.interrupts.answer(open!.id, { status: 'approved' })).toBe(
      'already_answered',
    );
    expect([(await ask(job, 1, 5, 'model/2')).outcome, await limitOf(job)]).toEqual(['denied', 1]);
  });
});
