import type { Call } from '@capstan/client';

// Rows are compared and added up by eye, so they keep more digits than a total in a sentence.
const EXACT_DOLLARS = { style: 'currency', currency: 'USD', minimumFractionDigits: 6 } as const;

export function exactDollars(usd: number): string {
  return usd.toLocaleString('en', EXACT_DOLLARS);
}

export function describeCount(count: number): string {
  return count.toLocaleString('en');
}

/** A call to a model without a price is reserved and charged in tokens. */
export function describeCharge({ unpriced }: Call, { usd, tokens }: Call['reserved']): string {
  return unpriced ? `${describeCount(tokens)} tokens` : exactDollars(usd);
}

/** Such as `4.2 s`, `3 min 5 s` or `1 h`. */
export function describeDuration(seconds: number): string {
  if (seconds < 10) return `${Number(seconds.toFixed(1))} s`;
  const whole = Math.round(seconds);
  const parts = { h: Math.floor(whole / 3600), min: Math.floor(whole / 60) % 60, s: whole % 60 };
  return Object.entries(parts)
    .filter(([, count]) => count > 0)
    .map(([unit, count]) => `${count} ${unit}`)
    .join(' ');
}
