import {
  configDocumentSchema,
  stageSchema,
  type Catalogue,
  type ConfigInput,
} from '@capstan/contracts';
import { describe, expect, it } from 'vitest';
import { turnBudget } from '../budget/turn-budget.ts';
import type { ProfileChoice } from './choose-profile.ts';
import { keepDroppedModels } from './dropped-models.ts';
import { expandProfile } from './expand-profile.ts';
import { markDefault } from './mark-default.ts';

const baseUrl = 'http://127.0.0.1:8080/v1';
const catalogueOf = (input: ConfigInput) => configDocumentSchema.parse(input) as Catalogue;

const catalogue = catalogueOf({
  providers: [
    { name: 'p', baseUrl, models: [{ id: 'unused' }, { id: 'off', disabled: true }] },
    { name: 'closed', baseUrl, disabled: true },
  ],
  profiles: [
    { name: 'plain', model: 'p/base' },
    {
      name: 'rich',
      default: true,
      model: 'p/base',
      economyModel: 'p/cheap',
      reasoningLevels: ['low', 'high'],
      reasoning: 'low',
      maxUsd: 1,
      stages: { worker: { model: 'p/fast' }, judge: { reasoning: 'medium' } },
    },
    {
      name: 'routing',
      model: 'p/base',
      reasoning: 'high',
      stages: { router: { reasoning: 'inherit' } },
    },
    { name: 'paused', model: 'p/base', disabled: true },
    { name: 'no-provider', model: 'closed/base' },
    { name: 'no-economy', model: 'p/base', economyModel: 'p/off' },
  ],
  agents: [
    { name: 'open', instructions: '', budget: { usd: 5, tokens: 1000, seconds: 60 } },
    { name: 'strict', instructions: '', profile: 'plain', profiles: ['routing'] },
  ],
});
const [open, strict] = [catalogue.agents[0]!, catalogue.agents[1]!];

function snapshot(choice: ProfileChoice, agent = open) {
  const expansion = expandProfile(catalogue, agent, choice);
  if ('refusal' in expansion) throw new Error(expansion.refusal.detail);
  return expansion.snapshot;
}

describe('a snapshot', () => {
  it('gives every stage a model and a level, fixed or inherited', () => {
    const inherited = { model: 'p/base', reasoning: 'high' };
    expect(snapshot({ reasoning: 'high' }).stages).toEqual({
      ...Object.fromEntries(stageSchema.options.map((stage) => [stage, inherited])),
      direct: inherited,
      router: { model: 'p/base', reasoning: 'none' },
      worker: { model: 'p/fast', reasoning: 'high' },
      judge: { model: 'p/base', reasoning: 'medium' },
    });
    expect(snapshot({}).stages.direct.reasoning).toBe('low');
    expect(snapshot({ profile: 'routing' }).stages.router.reasoning).toBe('high');
  });

  it('holds the models that the turn can use, and no others', () => {
    expect(Object.keys(snapshot({}).models).toSorted()).toEqual(['p/base', 'p/cheap', 'p/fast']);
  });

  it("is of the thread's profile, else the person's, else the agent's, else the default", () => {
    expect(snapshot({ kept: 'routing' }, strict).name).toBe('routing');
    expect(snapshot({ profile: 'routing' }, strict).name).toBe('routing');
    expect(snapshot({}, strict).name).toBe('plain');
    expect(snapshot({}).name).toBe('rich');
  });

  it('lets a person lower each limit, and raise none', () => {
    const [lower, higher] = [
      { usd: 0.5, tokens: 10, seconds: 5 },
      { usd: 99, tokens: 9999, seconds: 999 },
    ];
    expect(turnBudget(open, snapshot({}), lower)).toMatchObject(lower);
    expect(turnBudget(open, snapshot({}), higher)).toMatchObject({
      usd: 1,
      tokens: 1000,
      seconds: 60,
    });
  });
});

it.each<[ProfileChoice, string, string]>([
  [{ profile: 'typo' }, 'unknown_profile', 'Choose one of: plain, rich'],
  [{ kept: 'gone' }, 'profile_deleted', '"gone" has been deleted'],
  [{ profile: 'paused' }, 'profile_disabled', '"paused" is disabled'],
  [{ kept: 'paused' }, 'profile_disabled', 'Start a new thread'],
  [{ kept: 'plain', profile: 'rich' }, 'profile_fixed', 'keeps the profile "plain"'],
  [{ reasoning: 'medium' }, 'level_not_offered', 'Choose one of: low, high'],
  [{ profile: 'plain', reasoning: 'none' }, 'level_not_offered', 'no choice of levels'],
  [{ profile: 'no-provider' }, 'no_model', 'provider "closed" is disabled'],
  [{ profile: 'no-economy' }, 'no_model', 'model "p/off"'],
])('refuses %o with %s, and puts nothing in its place', (choice, code, words) => {
  expect(expandProfile(catalogue, open, choice)).toEqual({
    refusal: { code, detail: expect.stringContaining(words) },
  });
});

it("keeps an agent's users to the profiles that it lists", () => {
  for (const choice of [{ profile: 'rich' }, { kept: 'rich' }]) {
    expect(() => snapshot(choice, strict)).toThrow('does not offer the profile "rich"');
  }
});

it('disables a model that is dropped while a profile names it, so it never runs unpriced', () => {
  const profiles = [{ name: 'a', model: 'o/own', economyModel: 'o/gpt-4o' }];
  const listing = (...ids: string[]) =>
    catalogueOf({
      profiles,
      providers: [{ name: 'o', kind: 'openai', models: ids.map((id) => ({ id })) }],
    });
  const [before, after] = [listing('own', 'gpt-4o', 'unnamed', 'kept'), listing('kept')];
  expect(keepDroppedModels(after.providers[0]!, before, after).models).toEqual([
    { id: 'kept' },
    { id: 'own', disabled: true },
  ]);
});

describe('the mark of the default', () => {
  const mark = (...profiles: NonNullable<ConfigInput['profiles']>) =>
    markDefault(catalogue.profiles, catalogueOf({ profiles }).profiles);

  it('stays when it is left out, and moves when another profile claims it', () => {
    expect(mark({ name: 'rich' })).toMatchObject({ profiles: [{ default: true }] });
    expect(mark({ name: 'new', default: true })).toMatchObject({
      profiles: [
        { name: 'new', default: true },
        { name: 'rich', default: undefined, maxUsd: 1 },
      ],
    });
  });

  it('cannot be given twice, or be taken away without a successor', () => {
    const twice = mark({ name: 'a', default: true }, { name: 'b', default: true });
    expect(twice).toEqual({ problem: 'Profile "b" cannot be the default beside "a".' });
    expect(mark({ name: 'rich', default: false })).toHaveProperty('problem');
  });
});
