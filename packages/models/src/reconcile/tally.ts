import type { Tally } from '@capstan/contracts';

export function sumTallies(tallies: Tally[]): Tally {
  const usd = tallies.reduce((total, tally) => total + tally.usd, 0);
  return {
    usd: rounded(usd, 12),
    tokens: tallies.reduce((total, { tokens }) => total + tokens, 0),
  };
}

/** The ledger keeps twelve decimals, so anything under a billionth of a dollar is its rounding. */
export function difference(left: Tally, right: Tally): Tally {
  return { usd: rounded(left.usd - right.usd, 9), tokens: left.tokens - right.tokens };
}

function rounded(amount: number, decimals: number): number {
  // Adding 0 turns -0 into 0.
  return Number(amount.toFixed(decimals)) + 0;
}
