import { randomUUID } from 'node:crypto';
import { DEFAULT_BUDGET, type PersonalAgent, type SpendCap } from '@capstan/contracts';
import { expect, it } from 'vitest';
import { batch, dispatch, useFixture } from '../testing/fixture.ts';

const fixture = await useFixture();
const { store } = fixture;

/** A team of the test's own, with a cap of $1 a day. */
async function cappedTeam(cap: Partial<SpendCap>): Promise<string> {
  const team = randomUUID();
  await store.catalogue.update(() => ({
    spendCaps: [{ name: team, team, usd: 1, per: 'day', ...cap }],
  }));
  return team;
}

async function agentOf(makerId: string): Promise<PersonalAgent> {
  const lists = { tools: [], teams: [], handsTo: [] };
  const texts = { name: 'Scout', description: '', instructions: '' };
  const rest = { mode: 'direct', budget: DEFAULT_BUDGET, shared: false } as const;
  const write = await store.personalAgents.create(makerId, { ...lists, ...texts, ...rest });
  return (await store.personalAgents.find((write as { id: string }).id))!;
}

/** Claims a call that may cost $1, and that costs 90 cents once it is settled. */
async function claim(userId: string, agentId: string) {
  const { fence } = await fixture.job((await store.threads.create(userId, agentId)).id);
  const sent = dispatch('model/1');
  const settle = () =>
    store.modelCalls.settle(batch(fence, sent.key, 'event'), {
      callId: sent.mark.callId,
      status: 'done',
      superseded: false,
      result: 'reply',
      charged: { usd: 0.9, tokens: 90 },
      estimated: false,
    });
  return { ...(await store.modelCalls.claim(fence, sent)), settle };
}

it.each(['*', '@personal'])('gives a new agent no new allowance under %s', async (agent) => {
  const team = await cappedTeam({ agent });
  const maker = await fixture.user([team]);
  const first = await agentOf(maker);
  await (await claim(maker, first.id)).settle();
  await store.personalAgents.remove(first, maker);

  const { id } = await agentOf(maker);
  expect(await claim(maker, id)).toMatchObject({ shortfall: { spent: 0.9, cap: { name: team } } });
  expect((await claim(maker, 'helper')).outcome).toBe('claimed');
  const pooled = { cap: team, agent: 'personal agents', agentId: '@personal', spent: 0.9 };
  expect(await store.standings.ofUser({ id: maker, teams: [team] }, [id])).toMatchObject([pooled]);
  expect(await store.standings.ofAll(5)).toContainEqual(expect.objectContaining(pooled));
});

it("lets only one of several people's agents that race have the last dollar", async () => {
  const team = await cappedTeam({ agent: '*' });
  const makers = await Promise.all([1, 2, 3, 4].map(() => fixture.user([team])));
  const claims = await Promise.all(makers.map(async (id) => claim(id, (await agentOf(id)).id)));
  const outcomes = claims.map(({ outcome }) => outcome);
  expect(outcomes.toSorted()).toEqual(['claimed', 'wait', 'wait', 'wait']);
});

it("keeps people's agents apart under a cap for each person", async () => {
  const team = await cappedTeam({ agent: '@personal', user: '*' });
  const [ann, bob] = [await fixture.user([team]), await fixture.user([team])];
  await (await claim(ann, (await agentOf(ann)).id)).settle();
  expect((await claim(bob, (await agentOf(bob)).id)).outcome).toBe('claimed');
  const all = await store.standings.ofAll(5);
  expect(all.filter(({ cap }) => cap === team)).toMatchObject([{ userId: ann, spent: 0.9 }]);
});
