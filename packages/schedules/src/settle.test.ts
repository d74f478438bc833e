import {
  agentConfigOf,
  configuredAgents,
  emptyCatalogue,
  newScheduleSchema,
  profileSchema,
  type Agent,
  type NewSchedule,
  type Permission,
} from '@capstan/contracts';
import { expect, it } from 'vitest';
import { settle } from './settle.ts';

const HELPER = agentConfigOf({ name: 'helper', instructions: '', profile: 'cheap', profiles: [] });
const REMOTE = agentConfigOf({ name: 'far', instructions: '', url: 'https://agents.example/' });
const SCOUT: Agent = {
  ...agentConfigOf({ name: 'scout', instructions: '' }),
  id: 'personal',
  ownerId: 'owner',
  maker: { id: 'owner', name: 'Owner' },
};

function settled(
  more: Partial<NewSchedule>,
  { agents = [HELPER, REMOTE], permissions = ['chat', 'schedules.create'] as Permission[] } = {},
) {
  const profiles = ['cheap', 'dear'].map((name) => ({
    ...profileSchema.parse({ name }),
    version: 1,
  }));
  const catalogue = { ...emptyCatalogue(), agents, profiles };
  const definition = newScheduleSchema.parse({
    name: 'Digest',
    agent: 'scout',
    prompt: 'Sum up.',
    cadence: { kind: 'daily', time: '09:00' },
    timeZone: 'UTC',
    ...more,
  });
  const owner = { id: 'owner', role: 'clerk', teams: [], permissions };
  return settle(owner, definition, [...configuredAgents(catalogue), SCOUT], catalogue);
}

it('gives a personal agent no profile that its person lacks', () => {
  expect(settled({ profile: 'cheap' })).toMatchObject({ settings: { agent: { id: 'personal' } } });
  expect(settled({ profile: 'dear' })).toMatchObject({ refusal: { code: 'profile_not_offered' } });
});

it('refuses a personal agent that could not work for its person at all', () => {
  expect(settled({}, { agents: [] })).toMatchObject({ refusal: { code: 'forbidden' } });
});

it('takes a remote agent, but no profile for it', () => {
  expect(settled({ agent: 'far' })).toMatchObject({ settings: { agent: { id: 'far' } } });
  expect(settled({ agent: 'far', profile: 'cheap' })).toMatchObject({
    refusal: { detail: 'profile: far is a remote agent, which brings its own model.' },
  });
});

it('refuses somebody who may keep schedules but not chat, since no run could begin', () => {
  expect(settled({}, { permissions: ['schedules.create'] })).toMatchObject({
    refusal: { detail: 'A schedule needs the permission chat, which the role clerk lacks.' },
  });
});
