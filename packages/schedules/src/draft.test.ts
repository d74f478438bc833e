import { newScheduleSchema, type TurnOrigin, type TurnStatus } from '@capstan/contracts';
import { expect, it } from 'vitest';
import { draftOf } from './draft.ts';

const THREAD = { title: 'Sales', agent: 'Analyst', agentId: 'analyst', profile: 'deep' };
const FOLLOW_UP: TurnOrigin = { kind: 'follow_up', askingTurnId: 'turn', hops: [] };

function turn(message: string, status: TurnStatus = 'completed', origin: TurnOrigin | null = null) {
  return { message, status, origin };
}

it('repeats what the person asked and got answered, each request once', () => {
  const turns = [
    turn('Sum up the sales.'),
    turn('What came back', 'completed', FOLLOW_UP),
    turn('By regoin', 'cancelled'),
    turn('By region.', 'partial'),
    turn('Sum up the sales.\n'),
  ];
  expect(draftOf(THREAD, turns, 'standard')).toEqual({
    name: 'Sales',
    agent: 'analyst',
    prompt: 'Sum up the sales.\n\nBy region.',
    profile: 'deep',
  });
});

it("does not pin the agent's usual profile", () => {
  expect(draftOf(THREAD, [turn('Hi')], 'deep')?.profile).toBeNull();
});

it('has no draft for a chat that never got an answer', () => {
  expect(draftOf(THREAD, [turn('Hi', 'failed')], 'deep')).toBeUndefined();
});

it('cuts a very long chat to what a schedule can hold', () => {
  const thread = { ...THREAD, title: '👨‍👩‍👧'.repeat(80) };
  const draft = draftOf(thread, [turn('x'.repeat(200_000))], 'deep');
  const timing = { cadence: { kind: 'daily', time: '09:00' }, timeZone: 'UTC' };
  expect(newScheduleSchema.safeParse({ ...draft, ...timing }).error).toBeUndefined();
});
