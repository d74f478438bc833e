import { expect, it } from 'vitest';
import { describeDuration, exactDollars } from './figures.ts';

it.each([
  [0, '0 s'],
  [4.24, '4.2 s'],
  [59.6, '1 min'],
  [185, '3 min 5 s'],
  [3600, '1 h'],
])('shows %d seconds as %s', (seconds, shown) => {
  expect(describeDuration(seconds)).toBe(shown);
});

it('does not show a call that cost a fraction of a cent as free', () => {
  expect([2, 0.000_125].map(exactDollars)).toEqual(['$2.000000', '$0.000125']);
});
