import { expect, it } from 'vitest';
import { memoryUse } from './memory-use.ts';

type Sent = Parameters<typeof memoryUse>[0];

const thread = { temporary: false, protocol: null };
const typed: Sent = { caller: { kind: 'person' }, thread };

it.each<[string, Partial<Sent>, string | undefined]>([
  ['a message that a person typed', {}, 'learn'],
  ['a chat client', { thread: { ...thread, protocol: 'ag-ui' } }, 'learn'],
  ['another agent over A2A', { thread: { ...thread, protocol: 'a2a' } }, 'recall'],
  ['a regenerated answer', { regenerated: true }, 'recall'],
  ['what a program wrote for the person', { withoutLearning: true }, 'recall'],
  ['a scheduled run', { unattended: { onApproval: 'refuse', skip: [] } }, 'recall'],
  ['a follow-up', { origin: { kind: 'follow_up', askingTurnId: 'turn', hops: [] } }, 'recall'],
  ['a temporary chat', { thread: { ...thread, temporary: true } }, undefined],
  ['text that is not trusted', { withoutTools: true }, undefined],
  ['a service account', { caller: { kind: 'service' } }, undefined],
])('decides what memory does with %s', (_name, change, use) => {
  expect(memoryUse({ ...typed, ...change }, { memory: true })).toBe(use);
});

it('leaves memory alone for an agent that has it off', () => {
  expect(memoryUse(typed, { memory: false })).toBeUndefined();
});
