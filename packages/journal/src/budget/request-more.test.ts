import type { ProfileSnapshot, Shortfall, TurnBudget } from '@capstan/contracts';
import type { Bid } from '@capstan/store';
import { expect, it } from 'vitest';
import { requestMore } from './request-more.ts';

// The next call would cost $0.15 at most.
const bid = { inputTokens: 50, inputRate: 1000, outputRate: 1000, ceiling: 100, ample: 100 } as Bid;

function ask(budget: Partial<TurnBudget>, shortfall: Partial<Shortfall> = {}, maxUsd?: number) {
  return requestMore(
    {
      budget: { usd: 2, onExhausted: 'ask', ...budget } as TurnBudget,
      profile: { maxUsd } as ProfileSnapshot,
    },
    { unit: 'usd', limit: 2, spent: 1.6, needed: 0.06, available: 0, calls: 20, ...shortfall },
    bid,
  );
}

it("asks for what the turn's own pace forecasts, and the answer's share of that", () => {
  expect(ask({})).toMatchObject({
    request: {
      amount: 1,
      forecast: { calls: 10, amount: 0.8 },
      reason: expect.stringContaining('$1.60 of its $2.00'),
    },
    automaticTimes: 0,
  });
});

it('asks for enough to make the next call, however small the budget was', () => {
  expect(ask({ usd: 0.01 }, { limit: 0.01, spent: 0, calls: 0 })?.request.amount).toBe(0.18);
});

it('says so when it is the next call that is large, and forecasts no less than that', () => {
  expect(ask({}, { spent: 0.01, calls: 1, needed: 1.7 })?.request).toMatchObject({
    forecast: { amount: 1.7 },
    reason: expect.stringContaining('its next call needs $1.70'),
  });
});

it("asks for nothing above the profile's cost cap", () => {
  expect(ask({}, {}, 2.3)?.request.amount).toBe(0.3);
  expect(ask({}, {}, 2)).toBeUndefined();
});

it.each([
  [{ usd: 1 }, 3],
  [{ usd: 0.99 }, 0],
  [{ tokens: 1e6 }, 0],
])('with automatic grants up to %o has %i of them', (most, times) => {
  expect(ask({ autoGrant: { ...most, times: 3 } })?.automaticTimes).toBe(times);
});

it.each<Partial<Shortfall>>([
  { unit: 'seconds' },
  { unit: 'calls' },
  { cap: { name: 'daily', per: 'day', resetsAt: '' } },
])('never negotiates %o', (shortfall) => {
  expect(ask({}, shortfall)).toBeUndefined();
});

it("asks for more of a chain's budget only in the turn whose budget that is", () => {
  expect(ask({}, { chain: 'first' })).toBeDefined();
  expect(ask({}, { chain: 'later' })).toBeUndefined();
});
