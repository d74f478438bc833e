import { expect, it } from 'vitest';
import { reconcile, type LedgerEntry } from './reconcile.ts';

/** A call of 1,000 tokens in and 100 out, which was charged what its provider reported. */
function entry(changes: Partial<LedgerEntry> = {}): LedgerEntry {
  return {
    id: 'call',
    status: 'done',
    usd: 0.2,
    tokens: 1100,
    estimated: false,
    price: { input: 100, output: 1000 },
    rawUsage: { prompt_tokens: 1000, completion_tokens: 100 },
    estimatedUsage: { inputTokens: 1200, outputTokens: 100, cachedTokens: 0, reasoningTokens: 0 },
    ...changes,
  };
}

const UNSETTLED = { usd: 0, tokens: 0, rawUsage: null, estimatedUsage: null };

it('agrees with the provider to the last digit, and says how far off the estimate was', () => {
  expect(reconcile([entry(), entry(), entry()])).toEqual({
    outcome: 'agrees',
    verdict:
      'The ledger agrees with what the provider reported for 3 model calls. Our estimate was 10% above that.',
    ledger: { usd: 0.6, tokens: 3300 },
    provider: { usd: 0.6, tokens: 3300 },
    estimate: { usd: 0.66, tokens: 3900 },
    differences: { provider: { usd: 0, tokens: 0 }, estimate: { usd: -0.06, tokens: -600 } },
    unconfirmed: { usd: 0, tokens: 0 },
    disagreeing: [],
  });
});

it('names the call whose cached tokens were charged in full', () => {
  const rawUsage = { prompt_tokens: 1000, completion_tokens: 100, cached_tokens: 1000 };
  const price = { input: 100, cachedInput: 10, output: 1000 };
  expect(reconcile([entry(), entry({ id: 'cached', price, rawUsage })])).toMatchObject({
    outcome: 'disagrees',
    verdict: expect.stringMatching(/on 1 of 2 model calls: it has \$0\.40 .* comes to \$0\.31 /),
    differences: { provider: { usd: 0.09, tokens: 0 } },
    disagreeing: ['cached'],
  });
});

it('does not let two mistakes cancel out', () => {
  expect(reconcile([entry({ usd: 0.1 }), entry({ usd: 0.3 })]).outcome).toBe('disagrees');
});

it.each<[string, Partial<LedgerEntry>]>([
  ['reported nothing', { rawUsage: null }],
  ['was lost', { status: 'lost', rawUsage: null, estimatedUsage: null }],
  ['was cut off after a first count', { status: 'failed', rawUsage: { input_tokens: 1000 } }],
])('calls the charge of a call that %s unconfirmed, and not wrong', (_how, changes) => {
  expect(reconcile([entry(), entry({ usd: 0.22, estimated: true, ...changes })])).toMatchObject({
    outcome: 'unconfirmed',
    verdict: expect.stringMatching(/for 1 model call, so \$0\.22 .* is our own figure/),
    provider: { usd: 0.2 },
    estimate: { usd: 0.44 },
    unconfirmed: { usd: 0.22 },
  });
});

it('compares tokens where a model has no price', () => {
  const unpriced = entry({ price: null, usd: 0 });
  expect(reconcile([unpriced]).verdict).toContain('Our estimate was 18% above');
  expect(reconcile([{ ...unpriced, tokens: 1000 }]).verdict).toContain(
    'it has 1,000 tokens where the provider’s usage comes to 1,100 tokens',
  );
});

it('has nothing to compare in calls that were refused or are in flight', () => {
  const calls = (['refused', 'started'] as const).map((status) => entry({ ...UNSETTLED, status }));
  expect(reconcile(calls)).toMatchObject({
    outcome: 'empty',
    verdict: 'Nothing has been charged. This leaves out 1 model call still in flight.',
  });
});
