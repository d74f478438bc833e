import type { Call } from '@capstan/contracts';
import type { TurnLimitsNow } from '@capstan/store';
import { expect, it } from 'vitest';
import { gaugesOf } from './gauges.ts';

const admitted = { usd: 2, tokens: 5000, seconds: 60, calls: 104 };
const limits = { admitted, current: { ...admitted, usd: 3 }, secondsUsed: 4 } as TurnLimitsNow;

const reserved = { usd: 0.5, tokens: 500 };
const ledger = [
  { status: 'done', usd: 0.1, tokens: 100, reserved },
  { status: 'done', usd: 0, tokens: 70, reserved: { usd: 0, tokens: 500 }, unpriced: true },
  { status: 'lost', ...reserved, reserved, superseded: true },
  { status: 'refused', usd: 0, tokens: 0, reserved: { usd: 0, tokens: 0 } },
  { status: 'started', usd: 0, tokens: 0, reserved },
] as Call[];

it('shows spend, reservations and grants apart, and counts calls as the loop guard does', () => {
  expect(gaugesOf(limits, ledger)).toEqual({
    usd: { limit: 3, granted: 1, used: 0.6, reserved: 0.5 },
    tokens: { limit: 5000, granted: 0, used: 670, reserved: 500 },
    seconds: { limit: 60, granted: 0, used: 4, reserved: 0 },
    calls: { limit: 104, granted: 0, used: 2, reserved: 1 },
  });
});

it('holds only models without a price against the default limit of tokens', () => {
  const { tokens } = gaugesOf({ ...limits, unpricedOnly: true }, ledger);
  expect(tokens).toMatchObject({ used: 70, reserved: 0 });
});

it("does not count the calls that a plan's steps add as a grant", () => {
  const { calls } = gaugesOf({ ...limits, current: { ...admitted, calls: 776 } }, ledger);
  expect(calls).toMatchObject({ limit: 776, granted: 0 });
});
