import type { PricedCall, Reconciliation, Tally, Usage } from '@capstan/contracts';
import { costOf } from '../spend/cost.ts';
import { readRawUsage } from './read-raw-usage.ts';
import { difference, sumTallies } from './tally.ts';
import { verdictOf, type Findings } from './verdict.ts';

export type LedgerEntry = Pick<
  PricedCall,
  'id' | 'status' | 'usd' | 'tokens' | 'estimated' | 'estimatedUsage' | 'price' | 'rawUsage'
>;

/** Compares what each settled call was charged with its provider's raw usage, and with our estimate. */
export function reconcile(entries: LedgerEntry[]): Reconciliation {
  const calls = entries
    .map((entry) => ({
      id: entry.id,
      charged: sumTallies([entry]),
      reported: tallyOf(entry, finalReport(entry)),
      // A call that was lost has no estimate but its reservation.
      estimate: tallyOf(entry, entry.estimatedUsage) ?? entry,
    }))
    .filter(({ charged, reported }) => charged.tokens > 0 || reported);
  const confirmed = calls.filter(({ reported }) => reported);
  const unconfirmed = calls.filter(({ reported }) => !reported);
  const disagreeing = calls.filter(
    ({ charged, reported }) => reported && differ(charged, reported),
  );

  const ledger = sumTallies(calls.map((call) => call.charged));
  const provider = sumTallies(calls.flatMap((call) => call.reported ?? []));
  const estimate = sumTallies(calls.map((call) => call.estimate));
  const findings: Findings = {
    confirmed: {
      calls: confirmed.length,
      ledger: sumTallies(confirmed.map((call) => call.charged)),
      provider,
      estimate: sumTallies(confirmed.map((call) => call.estimate)),
    },
    disagreeing: disagreeing.length,
    unconfirmed: {
      calls: unconfirmed.length,
      ledger: sumTallies(unconfirmed.map((call) => call.charged)),
    },
    inFlight: entries.filter(({ status }) => status === 'started').length,
  };
  return {
    outcome: outcomeOf(findings),
    verdict: verdictOf(findings),
    ledger,
    provider,
    estimate,
    differences: { provider: difference(ledger, provider), estimate: difference(ledger, estimate) },
    unconfirmed: findings.unconfirmed.ledger,
    disagreeing: disagreeing.map(({ id }) => id),
  };
}

// What a provider had said before a call was cut off is not all that it will bill.
function finalReport({ status, estimated, rawUsage }: LedgerEntry): Usage | undefined {
  return estimated && status !== 'done' ? undefined : readRawUsage(rawUsage);
}

function tallyOf({ price }: LedgerEntry, usage: Usage | null | undefined): Tally | undefined {
  if (!usage) return undefined;
  const usd = costOf({ usdPerMillion: price ?? undefined }, usage);
  return { usd, tokens: usage.inputTokens + usage.outputTokens };
}

function differ(left: Tally, right: Tally): boolean {
  const { usd, tokens } = difference(left, right);
  return usd !== 0 || tokens !== 0;
}

function outcomeOf({ confirmed, disagreeing, unconfirmed }: Findings): Reconciliation['outcome'] {
  if (disagreeing > 0) return 'disagrees';
  if (unconfirmed.calls > 0) return 'unconfirmed';
  return confirmed.calls > 0 ? 'agrees' : 'empty';
}
