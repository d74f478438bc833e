import { expect, it } from 'vitest';
import { changeOf, newAgentOf, personalFieldsOf } from './personal-fields.ts';

const rights = { tools: [], profiles: [], budget: { usd: 0.5, tokens: 900, seconds: 7200 } };

it('begins a new agent with a budget that the person may give', () => {
  expect(newAgentOf(personalFieldsOf(undefined, rights)).budget).toEqual({
    usd: 0.5,
    tokens: 900,
    seconds: 3600,
    onExhausted: 'stop',
  });
});

it('sends only what was edited, and a cleared field as null', () => {
  const opened = { ...personalFieldsOf(undefined, rights), name: 'Scout', profile: 'deep' };
  expect(changeOf(opened, { ...opened, profile: '', tokens: ' ' })).toEqual({
    profile: null,
    budget: { tokens: null },
  });
});
