import { expect, it } from 'vitest';
import { agentChange, fieldsOf } from './agent-change.ts';

const OPENED = {
  name: 'helper',
  description: 'Helps',
  instructions: 'Help.',
  profile: 'large',
  teams: [],
  mode: 'auto',
  plan: { maxSteps: 5, stepSeconds: 60 },
  tools: ['math__*', 'time__*', 'ext__crm__*'],
  budget: { usd: 9, seconds: 60, onExhausted: 'ask', autoGrant: { tokens: 50, times: 2 } },
};

it('keeps what the page does not show, and what someone else changed meanwhile', () => {
  const stored = { ...OPENED, description: 'Theirs', tools: ['math__*', 'time__*', 'ext__hr__*'] };
  const edited = {
    ...fieldsOf(OPENED),
    instructions: 'Help more.',
    profile: '',
    tools: ['time__*', 'ext__crm__*', 'ext__wiki__*'],
  };
  expect(agentChange({ agents: [stored] }, OPENED, edited).agents).toEqual([
    {
      ...stored,
      instructions: 'Help more.',
      profile: undefined,
      tools: ['time__*', 'ext__hr__*', 'ext__wiki__*'],
    },
  ]);
});

it('never lets a new agent replace one of the same name', () => {
  const edited = { ...fieldsOf(), name: 'helper ' };
  expect(() => agentChange({ agents: [OPENED] }, undefined, edited)).toThrow('already an agent');
});

it('reads a blank as no limit and 0 as a limit, and keeps a limit that someone lowered', () => {
  const stored = { ...OPENED, budget: { ...OPENED.budget, seconds: 5 } };
  const budgetAfter = (edits) =>
    agentChange({ agents: [stored] }, OPENED, { ...fieldsOf(OPENED), ...edits }).agents[0].budget;
  expect(budgetAfter({ usd: '', tokens: '900' })).toEqual({
    ...stored.budget,
    usd: null,
    tokens: 900,
  });
  expect(budgetAfter({ usd: '0', autoGrantUsd: '0.5' })).toMatchObject({
    usd: 0,
    autoGrant: { usd: 0.5, tokens: 50, times: 2 },
  });
});

it('tells any profile from none, and keeps a narrowing that someone made meanwhile', () => {
  const offerAfter = (stored, edits) =>
    agentChange({ agents: [stored] }, OPENED, { ...fieldsOf(OPENED), ...edits }).agents[0].profiles;
  expect(offerAfter(OPENED, {})).toBeUndefined();
  expect(offerAfter(OPENED, { offers: 'listed' })).toEqual([]);
  expect(offerAfter(OPENED, { offers: 'listed', profiles: ['small'] })).toEqual(['small']);
  expect(offerAfter({ ...OPENED, profiles: ['theirs'] }, {})).toEqual(['theirs']);
});

it('never brings back an agent that was removed while its form was open', () => {
  expect(() => agentChange({ agents: [] }, OPENED, fieldsOf(OPENED))).toThrow('removed');
});

it('merges skills by item, and gives none to an agent that names none', () => {
  const skillsAfter = (stored, skills) =>
    agentChange({ agents: [stored] }, OPENED, { ...fieldsOf(OPENED), skills }).agents[0].skills;
  expect(skillsAfter(OPENED, [])).toBeUndefined();
  expect(skillsAfter({ ...OPENED, skills: ['theirs'] }, ['mine'])).toEqual(['theirs', 'mine']);
});

it('publishes and withdraws an agent, and leaves that alone unless it was clicked', () => {
  const published = { ...OPENED, published: true };
  const after = (stored, opened, edits) =>
    agentChange({ agents: [stored] }, opened, { ...fieldsOf(opened), ...edits }).agents[0]
      .published;
  expect(after(OPENED, OPENED, { published: true })).toBe(true);
  expect(after(published, published, { published: false })).toBeUndefined();
  expect(after(OPENED, published, {})).toBeUndefined();
});

it('reads starters line by line, and leaves those alone that were not edited', () => {
  const stored = { ...OPENED, starters: ['Two\nlines', 'One'] };
  const startersAfter = (edits) =>
    agentChange({ agents: [stored] }, stored, { ...fieldsOf(stored), ...edits }).agents[0].starters;
  expect(startersAfter({ description: 'Other' })).toEqual(stored.starters);
  expect(startersAfter({ starters: ' First \n\nSecond:\n' })).toEqual(['First', 'Second:']);
  expect(startersAfter({ starters: '' })).toEqual([]);
});
