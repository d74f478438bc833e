import { expect, it } from 'vitest';
import { describeShortfall } from './describe-shortfall.ts';

it('gives figures that add up when a cap is nearly reached', () => {
  const cap = { name: 'daily', per: 'day', resetsAt: '2027-01-02T00:00:00.000Z' } as const;
  const figures = { limit: 1, spent: 0.99519, available: 0.00481, needed: 0.03, calls: 1 };
  expect(describeShortfall({ unit: 'usd', ...figures, cap })).toMatch(
    /"daily" of \$1.00 a day: \$0.99519 had been spent .* left \$0.00481 .* 2027-01-02/,
  );
});

it.each([
  ['first', 'reached its budget of $2.00: it and its handoffs had spent $1.90,'],
  ['later', 'reached the shared budget of $2.00: its chain of handoffs had spent $1.90,'],
] as const)('says who spent the budget of a chain, to a %s turn', (chain, expected) => {
  const figures = { limit: 2, spent: 1.9, available: 0.1, needed: 0.3, calls: 0 };
  expect(describeShortfall({ unit: 'usd', ...figures, chain })).toContain(expected);
});
