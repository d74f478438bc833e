import type { Price } from '@capstan/contracts';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { costOf, highestRates } from './cost.ts';

const usage = {
  inputTokens: 4e6,
  cachedTokens: 2e6,
  cacheWriteTokens: 1e6,
  outputTokens: 1e6,
  reasoningTokens: 5e5,
};
const base = { input: 1, output: 10 };
const tiered: Price = {
  ...base,
  cacheWrite: 1.25,
  tiers: [
    { above: 4e6, input: 3, output: 30 },
    { above: 1000, input: 2, output: 20, cachedInput: 0.5, cacheWrite: 2.5 },
  ],
};

it.each<[string, Price | undefined, number]>([
  ['the cache as input, where it has no rates', base, 14],
  ['reading and writing the cache apart', { ...base, cachedInput: 0.25, cacheWrite: 2 }, 13.5],
  ['the whole call at the highest tier that its input passes', tiered, 25.5],
  ['nothing without a price', undefined, 0],
])('charges %s', (_, usdPerMillion, usd) => {
  expect(costOf({ usdPerMillion }, usage)).toBe(usd);
});

it.each([
  [1000, { input: 1.25, output: 10 }],
  [1001, { input: 2.5, output: 20 }],
])('reserves %i tokens at %j', (inputTokens, rates) => {
  expect(highestRates({ usdPerMillion: tiered }, inputTokens)).toEqual(rates);
});

it('never charges a call more than its highest rates allow', async () => {
  const count = fc.nat(5000);
  const rates = {
    input: fc.nat(9),
    output: fc.nat(9),
    cachedInput: fc.nat(9),
    cacheWrite: fc.nat(9),
  };
  const prices = fc.record({ ...rates, tiers: fc.array(fc.record({ ...rates, above: count })) });
  const usages = fc.record({
    inputTokens: count,
    outputTokens: count,
    cachedTokens: count,
    cacheWriteTokens: count,
    reasoningTokens: count,
  });
  await fc.assert(
    fc.property(prices, usages, count, (usdPerMillion, used, margin) => {
      const reserved = used.inputTokens + margin;
      const { input, output } = highestRates({ usdPerMillion }, reserved);
      const most = (reserved * input + used.outputTokens * output) / 1e6;
      expect(costOf({ usdPerMillion }, used)).toBeLessThanOrEqual(most);
    }),
  );
});
