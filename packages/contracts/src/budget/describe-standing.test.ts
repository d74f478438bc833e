import { expect, it } from 'vitest';
import { describePart } from './describe-standing.ts';

it.each([
  [0.804, '$0.80 of $1.00'],
  [0.99982, '$0.99982 of $1.00'],
  [1, '$1.00 of $1.00'],
  [1.004, '$1.004 of $1.00'],
])('never rounds %d up or down to its limit', (part, expected) => {
  expect(describePart(part, 1, 'usd')).toBe(expected);
});
