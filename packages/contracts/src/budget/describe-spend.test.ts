import { expect, it } from 'vitest';
import { describeSpend } from './describe-spend.ts';

it.each([
  [{ usd: 1.5, tokens: 12_345 }, '12,345 tokens · $1.50'],
  [{ usd: 0.000_034, tokens: 1 }, '1 token · $0.000034'],
  [{ usd: 0, tokens: 20 }, '20 tokens · $0.00'],
  [{ usd: 0.02, tokens: 20, estimated: true, estimatedUsd: 0.02 }, '20 tokens · $0.02 (estimated)'],
  [
    { usd: 1, tokens: 20, estimated: true, estimatedUsd: 0.25 },
    '20 tokens · $1.00 ($0.25 of it estimated)',
  ],
  [{ usd: 0, tokens: 20, unpriced: true }, '20 tokens · price unknown'],
  [{ usd: 0.25, tokens: 20, unpriced: true }, '20 tokens · at least $0.25'],
  [{ usd: 0, tokens: 0 }, ''],
])('claims no more than is known about %o', (spend, expected) => {
  expect(describeSpend({ estimated: false, unpriced: false, ...spend })).toBe(expected);
});
