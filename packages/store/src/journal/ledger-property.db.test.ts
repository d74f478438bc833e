import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { configDocumentSchema, ROOT_SCOPE } from '@capstan/contracts';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import type { Fence } from '../jobs/fence.ts';
import { batch, dispatch, useFixture, type Job } from '../testing/fixture.ts';

const fixture = await useFixture();
const { store } = fixture;

// Amounts are in tokens, at a cent each.
const call = fc.record({
  input: fc.integer({ min: 1, max: 40 }),
  ceiling: fc.integer({ min: 10, max: 120 }),
  /** Of the ceiling that it is given, in percent. */
  uses: fc.constantFrom(0, 30, 100, 100),
  delayMs: fc.nat(4),
  fate: fc.constantFrom('reported', 'reported', 'estimated', 'repeated', 'crashes', 'freezes'),
});
const turn = fc.record({
  user: fc.nat(1),
  budget: fc.option(fc.integer({ min: 0, max: 500 })),
  lanes: fc.array(fc.array(call, { minLength: 1, maxLength: 4 }), { minLength: 1, maxLength: 3 }),
  deleted: fc.boolean(),
});
const scenario = fc.record({
  caps: fc.record({
    agent: fc.integer({ min: 100, max: 1500 }),
    eachUser: fc.integer({ min: 100, max: 900 }),
    team: fc.integer({ min: 100, max: 900 }),
  }),
  turns: fc.array(turn, { minLength: 2, maxLength: 6 }),
});

type Of<Arbitrary> = Arbitrary extends fc.Arbitrary<infer Value> ? Value : never;

/** Whatever is wrong with the books at one instant. It sums the rows itself, and trusts no counter. */
const FAULTS = `
  WITH rows AS (
    SELECT j.id, j.user_id, j.limit_usd, c.teams, c.usd, c.tokens,
           CASE c.status WHEN 'started' THEN c.reserved_usd ELSE c.usd END AS held
    FROM jobs j JOIN calls c ON c.job_id = j.id WHERE j.agent = $1
  )
  SELECT 'a turn is above its budget' AS fault FROM rows GROUP BY id, limit_usd HAVING sum(held) > limit_usd
  UNION ALL SELECT 'the agent is above its cap' FROM rows HAVING sum(held) * 100 > $2
  UNION ALL SELECT 'a user is above their cap' FROM rows GROUP BY user_id HAVING sum(held) * 100 > $3
  UNION ALL SELECT 'the team is above its cap' FROM rows WHERE $1 = ANY (teams) HAVING sum(tokens) > $4
  UNION ALL SELECT 'a turn differs from its rows' FROM jobs j WHERE agent = $1 AND (spent_usd, spent_tokens) <>
    (SELECT coalesce(sum(usd), 0), coalesce(sum(tokens), 0) FROM rows WHERE id = j.id)
  UNION ALL SELECT 'the days differ from their rows' FROM spend_days WHERE agent = $1
    HAVING (coalesce(sum(usd), 0), coalesce(sum(tokens), 0)) <>
    (SELECT coalesce(sum(usd), 0), coalesce(sum(tokens), 0) FROM rows)`;

const seen = { waits: 0, refusals: 0, crashes: 0, replays: 0, fenced: 0 };

/** A turn's workers: lanes of calls side by side, begun again from the journal after each crash. */
class Workers {
  /** What a provider would bill for the calls that left. */
  billed = 0;
  readonly #crashed = new Set<string>();
  readonly #finished = new Set<string>();
  readonly #running: Promise<void>[] = [];

  constructor(
    private readonly job: Job,
    private readonly lanes: Of<typeof turn>['lanes'],
    private readonly check: () => Promise<void>,
  ) {}

  async run(): Promise<void> {
    this.#running.push(this.#attempt(this.job.fence));
    for (const attempt of this.#running) await attempt;
    await fixture.end(this.job);
  }

  async #attempt(fence: Fence): Promise<void> {
    const finished = new Set(
      (await store.calls.finished(fence.jobId, ROOT_SCOPE)).map((row) => row.key),
    );
    const lanes = this.lanes.map(async (calls, lane) => {
      for (const [index, planned] of calls.entries()) {
        const key = `lane/${lane}/model/${index}`;
        if (finished.has(key)) seen.replays++;
        else if (!(await this.#call(fence, key, planned))) return;
      }
    });
    await Promise.all(lanes);
  }

  /** False if this attempt is over. */
  async #call(fence: Fence, key: string, planned: Of<typeof call>): Promise<boolean> {
    const { input, ceiling, uses, delayMs, fate } = planned;
    const sent = dispatch(key, { inputTokens: input, ceiling, ample: 30 });
    let claim = await store.modelCalls.claim(fence, sent);
    for (; claim.outcome === 'wait'; seen.waits++) {
      claim = await sleep(2).then(() => store.modelCalls.claim(fence, sent));
    }
    if (claim.outcome === 'short') {
      seen.refusals++;
      return (
        (await store.modelCalls.refuse(fence, sent, { shortfall: claim.shortfall })) === 'finished'
      );
    }
    if (claim.outcome !== 'claimed') return false;
    if (fate === 'repeated') await store.modelCalls.claim(fence, sent);

    const tokens = input + Math.floor((claim.ceiling * uses) / 100);
    this.billed += tokens;
    await Promise.all([sleep(delayMs), this.check()]);
    if ((fate === 'crashes' || fate === 'freezes') && !this.#crashed.has(key)) {
      this.#crashed.add(key);
      await this.#takeOver();
      if (fate === 'crashes') return false;
    }

    // Our own estimate may be too high, and even above the reservation.
    const charged = fate === 'estimated' ? tokens + 25 : tokens;
    const settle = () =>
      store.modelCalls.settle(batch(fence, key, 'event'), {
        callId: sent.mark.callId,
        status: 'done',
        superseded: false,
        result: 'reply',
        charged: { usd: charged / 100, tokens: charged },
        estimated: fate === 'estimated',
      });
    const [outcome] = await Promise.all([settle(), fate === 'repeated' && settle()]);
    if (outcome === 'fenced') {
      seen.fenced++;
      return false;
    }
    if (this.#finished.has(key)) throw new Error(`The finished call ${key} was bought again.`);
    this.#finished.add(key);
    return true;
  }

  async #takeOver(): Promise<void> {
    const attempt = { attemptId: randomUUID(), force: true };
    const takeover = await store.scopes.take(this.job.leg, ROOT_SCOPE, attempt);
    if (takeover.outcome !== 'taken') throw new Error(`No takeover: ${takeover.outcome}`);
    seen.crashes++;
    if (takeover.fence.epoch > this.job.fence.epoch) this.job.fence = takeover.fence;
    this.#running.push(this.#attempt(takeover.fence));
  }
}

async function play({ caps, turns }: Of<typeof scenario>): Promise<void> {
  const agent = `a${randomUUID().slice(0, 8)}`;
  const users = await Promise.all([[agent], []].map((teams) => fixture.user(teams)));
  const { spendCaps } = configDocumentSchema.parse({
    spendCaps: [
      { name: 'agent', agent, usd: caps.agent / 100 },
      { name: 'each-user', agent, user: '*', usd: caps.eachUser / 100 },
      { name: 'team', team: agent, tokens: caps.team },
    ],
  });
  await store.catalogue.update(() => ({ spendCaps }));
  const check = async () =>
    expect(await fixture.sql(FAULTS, [agent, caps.agent, caps.eachUser, caps.team])).toEqual([]);

  const bills = turns.map(async ({ user, budget, lanes, deleted }) => {
    const { id } = await store.threads.create(users[user]!, agent);
    const job = await fixture.job(id, { usd: budget === null ? null : budget / 100 });
    const workers = new Workers(job, lanes, check);
    await workers.run();
    if (deleted) await store.threads.retire(id).then(() => store.threads.erase(id));
    return workers.billed;
  });
  const billed = (await Promise.all(bills)).reduce((sum, tokens) => sum + tokens);

  await check();
  const [charged] = await fixture.sql(
    'SELECT coalesce(sum(usd) * 100, 0)::int AS cents FROM spend_days WHERE agent = $1',
    [agent],
  );
  expect(charged!.cents).toBeGreaterThanOrEqual(billed);
  expect(await fixture.sql(`SELECT key FROM calls WHERE status = 'started'`)).toEqual([]);
}

it('never finds the ledger above a limit or unequal to its rows, through races, crashes and replays', async () => {
  await fc.assert(fc.asyncProperty(scenario, play), { seed: 4, numRuns: 25, endOnFailure: true });
  expect(Object.entries(seen).filter(([, count]) => count === 0)).toEqual([]);
}, 120_000);
