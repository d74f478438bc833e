import type { Allowance } from '@capstan/client';
import { expect, it } from 'vitest';
import { byUrgency } from './by-urgency.ts';

it('puts first the cap that a person waits for, or would run into first', () => {
  const inOrder = [
    { unit: 'tokens', left: 0, warning: true, resetsAt: '2027-02-01' },
    { unit: 'usd', left: 0, warning: true, resetsAt: '2027-01-10' },
    { unit: 'usd', limit: 200, left: 30, warning: true },
    { unit: 'usd', limit: 2, left: 2, warning: false },
    { unit: 'usd', limit: 200, left: 150, warning: false },
    { unit: 'tokens', limit: 100, left: 100, warning: false },
  ] as Allowance[];
  expect(inOrder.toReversed().toSorted(byUrgency)).toEqual(inOrder);
});
