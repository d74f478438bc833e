import { EMPTY_TRANSCRIPT } from '@capstan/client';
import { expect, it } from 'vitest';
import { lacksInterrupt } from './thread-interrupts.ts';

it.each([
  { kind: 'tool', status: 'waiting', interruptId: 'asked' },
  { kind: 'notice', code: 'budget_request', interruptId: 'asked' },
])('fetches what a $kind inside a step waits for, while other steps still run', (part) => {
  const plan = { steps: [{ tries: [{ parts: [part] }] }] };
  const exchanges = [{ transcript: { ...EMPTY_TRANSCRIPT, plan } }];
  expect(lacksInterrupt({ exchanges, interrupts: [] })).toBe(true);
  expect(lacksInterrupt({ exchanges, interrupts: [{ id: 'asked' }] })).toBe(false);
});
