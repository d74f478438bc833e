import {
  agentConfigOf,
  configDocumentSchema,
  emptyCatalogue,
  type Agent,
  type Catalogue,
} from '@capstan/contracts';
import { describe, expect, it } from 'vitest';
import { changedDefinition, newDefinition, rightsOf, workingFor } from './index.ts';

const support = { id: 'ann', teams: ['support'] };
const finance = { id: 'bob', teams: ['finance'] };

const catalogue = {
  ...emptyCatalogue(),
  ...configDocumentSchema.parse({
    profiles: [{ name: 'cheap' }, { name: 'default' }, { name: 'deep' }],
    mcpServers: [{ name: 'hr', url: 'http://127.0.0.1:9/mcp', teams: ['finance'] }],
    agents: [
      {
        name: 'helper',
        instructions: '',
        teams: ['support'],
        profile: 'cheap',
        profiles: [],
        tools: ['math__*', 'ext__crm__find', 'ext__hr__*'],
        budget: { usd: 0.5, tokens: 1000, seconds: 60 },
      },
      {
        name: 'controller',
        instructions: '',
        teams: ['finance'],
        tools: ['ext__crm__*', 'ext__bank__*'],
        budget: { usd: null, onExhausted: 'ask' },
      },
      { name: 'elsewhere', instructions: '', url: 'http://127.0.0.1:9/', budget: { usd: 99 } },
    ],
  }),
} as Catalogue;

const rights = rightsOf(support, catalogue)!;

function shared(settings: object): Agent {
  const config = agentConfigOf({ name: 'scout', instructions: '', ...settings });
  return { ...config, id: 'an-id', ownerId: null, maker: { id: finance.id, name: 'Bob' } };
}

it("gives a person what the agents that are open to them have, and nothing of others'", () => {
  expect(rights).toEqual({
    tools: ['math__*', 'ext__crm__find'],
    profiles: ['cheap'],
    budget: { usd: 0.5, tokens: 1000, seconds: 60, onExhausted: 'stop' },
  });
  expect(rightsOf(finance, catalogue)).toMatchObject({
    profiles: ['default', 'cheap', 'deep'],
    budget: { usd: null, tokens: undefined, onExhausted: 'ask' },
  });
});

describe('an agent with a spend cap of its own', () => {
  const both = { id: 'cy', teams: ['support', 'finance'] };
  const withCaps = (...caps: object[]): Catalogue => ({
    ...catalogue,
    spendCaps: caps.map((cap) => ({ name: 'cap', usd: 5, per: 'day', ...cap })),
  });

  it.each([{}, { user: '*' }, { user: both.id }, { team: '*' }, { team: 'support' }])(
    'lends a copy none of its tools, models or money under a cap for %j',
    (whom) => {
      const capped = withCaps({ agent: 'controller', ...whom }, { agent: '*' });
      expect(rightsOf(both, capped)).toMatchObject({
        tools: ['math__*', 'ext__crm__find', 'ext__hr__*'],
        profiles: ['cheap'],
        budget: rights.budget,
      });
    },
  );

  it.each([{ user: finance.id }, { team: 'legal' }])('lends if its cap is for %j', (whom) => {
    const capped = withCaps({ agent: 'controller', ...whom });
    expect(rightsOf(both, capped)).toEqual(rightsOf(both, catalogue));
  });

  it('lends again to those whose personal agents are capped too', () => {
    const capped = withCaps({ agent: 'controller' }, { agent: '@personal', user: both.id });
    expect(rightsOf(both, capped)).toEqual(rightsOf(both, catalogue));
    expect(workingFor(shared({}), finance, capped)).toBeUndefined();
  });
});

describe('a personal agent at work', () => {
  const greedy = shared({
    tools: ['ext__crm__*', 'ext__bank__pay'],
    profile: 'deep',
    budget: { usd: null, onExhausted: 'ask' },
  });

  it('has the rights of the person it works for, and not those of its maker', () => {
    expect(workingFor(greedy, finance, catalogue)).toMatchObject({
      tools: greedy.tools,
      profile: 'deep',
      budget: greedy.budget,
    });
    expect(workingFor(greedy, support, catalogue)).toMatchObject({
      tools: ['ext__crm__find'],
      profile: 'cheap',
      profiles: ['cheap'],
      budget: rights.budget,
    });
  });

  it.each([
    ['*', ['math__*', 'ext__crm__find']],
    ['math__calculate', ['math__calculate']],
    ['m*', ['math__*']],
    ['*__calculate', []],
    ['ext__crm__find*', ['ext__crm__find']],
  ])('never gets more from the grant %s', (grant, tools) => {
    expect(workingFor(shared({ tools: [grant] }), support, catalogue)?.tools).toEqual(tools);
  });

  it('cannot lift the limit on models without a price', () => {
    const agent = shared({ budget: { tokens: 1e12 } });
    expect(workingFor(agent, finance, catalogue)?.budget.tokens).toBe(2_000_000);
  });

  it("works for nobody to whom no model is open, nor for others if it is private or another team's", () => {
    expect(workingFor(greedy, { id: 'cy', teams: [] }, catalogue)).toBeUndefined();
    expect(workingFor({ ...greedy, ownerId: finance.id }, support, catalogue)).toBeUndefined();
    expect(workingFor({ ...greedy, teams: ['legal'] }, support, catalogue)).toBeUndefined();
    expect(workingFor({ ...greedy, teams: ['legal'] }, finance, catalogue)).toBeDefined();
  });
});

describe('defining one', () => {
  const plain = { name: 'Scout', instructions: 'Look.' };

  it('begins with a budget that the person may give', () => {
    expect(newDefinition(plain, rights)).toMatchObject({
      definition: { ...plain, shared: false, tools: [], budget: rights.budget },
    });
  });

  it('names each thing that is beyond the person, and what would do', () => {
    const budget = { usd: null, tokens: null, seconds: 61, onExhausted: 'ask' } as const;
    const wanted = { ...plain, tools: ['math__*', 'ext__bank__*'], profile: 'deep', budget };
    expect(newDefinition(wanted, rights)).toEqual({
      excesses: [
        expect.stringMatching(/^tools: .*"ext__bank__\*".*Choose from: math__\*, ext__crm__find/),
        expect.stringMatching(/^profile: .*"deep".*Choose from: cheap/),
        expect.stringContaining('budget.usd: must be at most 0.5'),
        expect.stringContaining('budget.tokens: must be at most 1000'),
        expect.stringContaining('budget.seconds: must be at most 60'),
        expect.stringContaining('budget.onExhausted: must be "stop"'),
      ],
    });
  });

  it('allows other edits after a right has been lost', () => {
    const before = { ...shared({ tools: ['ext__bank__*'], profile: 'deep' }), shared: false };
    const change = { tools: ['ext__bank__*', 'math__*'], budget: { seconds: 30 } };
    expect(changedDefinition(before, change, rights)).toMatchObject({
      definition: { tools: change.tools, profile: 'deep', budget: { usd: 2, seconds: 30 } },
    });
  });
});
