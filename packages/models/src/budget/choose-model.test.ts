import {
  agentSchema,
  stageSchema,
  WORK_SHARE,
  type ProfileSnapshot,
  type ResolvedModel,
} from '@capstan/contracts';
import { describe, expect, it } from 'vitest';
import { chooseModel, type Occasion } from './choose-model.ts';
import { turnBudget } from './turn-budget.ts';

function model(output?: number, maxOutputTokens?: number): ResolvedModel {
  const usdPerMillion = output === undefined ? undefined : { input: output / 5, output };
  return {
    provider: 'p',
    kind: 'openai-compatible',
    baseUrl: '',
    id: '',
    idleSeconds: 1,
    maxOutputTokens,
    usdPerMillion,
  };
}

function profileOf(base: ResolvedModel, more: Partial<ProfileSnapshot> = {}): ProfileSnapshot {
  const stage = { model: 'base', reasoning: 'high' };
  const stages = Object.fromEntries(
    ['direct', ...stageSchema.options].map((name) => [name, stage]),
  );
  const models = { base, ...more.models };
  return {
    name: 'p',
    version: 1,
    stages,
    maxOutputTokens: 32_768,
    ...more,
    models,
  } as ProfileSnapshot;
}

const agentWith = (budget = {}, more = {}) =>
  agentSchema.parse({ name: 'a', instructions: '', budget, ...more });

function choose(profile: ProfileSnapshot, occasion: Partial<Occasion> = {}) {
  return chooseModel(
    { profile, budget: turnBudget(agentWith(), profile) },
    { stage: 'direct', ...occasion },
  );
}

describe('the model of a stage', () => {
  it.each([
    [4096, 4096],
    [128_000, 32_768],
    [undefined, 8192],
  ])('that can give %s tokens is asked for %s', (gives, ceiling) => {
    expect(choose(profileOf(model(15, gives))).parameters.maxOutputTokens).toBe(ceiling);
  });

  it.each([1, 15, 75])(
    'lets eight steps hold reservations at once, at $%s for a million',
    (rate) => {
      const { maxOutputTokens } = choose(profileOf(model(rate, 128_000)), {
        stage: 'worker',
      }).parameters;
      expect((8 * maxOutputTokens * rate) / 1e6).toBeLessThanOrEqual((2 * WORK_SHARE) / 2);
      expect(maxOutputTokens).toBeGreaterThan(1024);
    },
  );

  it('thinks less, or not at all, when it is told to', () => {
    const levels = ([undefined, 'less', 'none'] as const).map(
      (thinking) => choose(profileOf(model(1)), { thinking }).parameters.reasoning,
    );
    expect(levels).toEqual(['high', 'low', 'none']);
  });

  it('gives way to the economy model, unless that is dearer', () => {
    const thrifty = (rate: number) =>
      profileOf(model(10), { economyModel: 'economy', models: { economy: model(rate) } });
    expect(choose(thrifty(1))).toMatchObject({ name: 'base', mayEconomize: true });
    expect(choose(thrifty(1), { economy: true })).toMatchObject({
      name: 'economy',
      mayEconomize: false,
    });
    expect(choose(thrifty(20), { economy: true }).name).toBe('base');
  });
});

describe("a turn's budget", () => {
  it('is $2 and an hour, with a limit on tokens only where a price is missing', () => {
    expect(turnBudget(agentWith(), profileOf(model(1)))).toMatchObject({
      usd: 2,
      seconds: 3600,
      tokens: null,
      calls: 104,
    });
    expect(turnBudget(agentWith(), profileOf(model()))).toMatchObject({
      tokens: 2_000_000,
      unpricedOnly: true,
      calls: 32,
    });
  });

  it("is the lowest of the agent's, the profile's and the person's", () => {
    const profile = profileOf(model(1), { maxUsd: 3 });
    expect(turnBudget(agentWith({ usd: null }), profile).usd).toBe(3);
    expect(
      turnBudget(agentWith({ tokens: 500 }), profile, { usd: 9, tokens: 900, seconds: 9999 }),
    ).toMatchObject({ usd: 2, tokens: 500, seconds: 3600 });
    expect(turnBudget(agentWith(), profile, { usd: 0, tokens: 9, seconds: 5 })).toMatchObject({
      usd: 0,
      tokens: 9,
      seconds: 5,
      unpricedOnly: false,
    });
  });

  it('is not raised automatically once a person has lowered it', () => {
    const agent = agentWith({ onExhausted: 'ask', autoGrant: { usd: 1 } });
    expect(turnBudget(agent, profileOf(model(1))).autoGrant).toEqual({ usd: 1, times: 3 });
    expect(turnBudget(agent, profileOf(model(1)), { usd: 1 }).autoGrant).toEqual({ times: 3 });
  });

  it.each([{ usd: 50 }, { tokens: 9000 }])('keeps its automatic dollars beside %o', (lowered) => {
    const agent = agentWith({ onExhausted: 'ask', autoGrant: { usd: 1 } });
    expect(turnBudget(agent, profileOf(model(1)), lowered).autoGrant?.usd).toBe(1);
  });

  it('has the call ceiling of the model that does the work, whatever else lacks a price', () => {
    const profile = profileOf(model(1), { economyModel: 'local', models: { local: model() } });
    expect(turnBudget(agentWith(), profile)).toMatchObject({ calls: 104, tokens: 2_000_000 });
  });
});
