import {
  describeAmount,
  readLimit,
  type AgentSummary,
  type LoweredBudget,
  type ProfileSummary,
} from '@capstan/client';
import { InputError } from '../../api/errors.ts';

export const LIMITS = [
  { unit: 'usd', label: 'Dollars' },
  { unit: 'tokens', label: 'Tokens' },
  { unit: 'seconds', label: 'Seconds' },
] as const;

// `String` would write a very small amount with an exponent, which the field does not take.
const PLAIN = new Intl.NumberFormat('en', { useGrouping: false, maximumFractionDigits: 20 });

export type TypedLimits = Record<keyof LoweredBudget, string>;

/** What a message may use unless it is lowered. */
export function usualLimits({ budget }: AgentSummary, profile?: ProfileSummary): LoweredBudget {
  const usd = Math.min(budget.usd ?? Infinity, profile?.maxUsd ?? Infinity);
  return { ...budget, usd: usd === Infinity ? undefined : usd };
}

export function typedLimits({ usd, tokens, seconds }: LoweredBudget = {}): TypedLimits {
  const textOf = (amount?: number): string => (amount === undefined ? '' : PLAIN.format(amount));
  return { usd: textOf(usd), tokens: textOf(tokens), seconds: textOf(seconds) };
}

/** Undefined if every field is blank. */
export function readLimits(typed: TypedLimits, usual: LoweredBudget): LoweredBudget | undefined {
  const entries = LIMITS.filter(({ unit }) => typed[unit].trim()).map(({ unit, label }) => {
    const read = readLimit(unit, typed[unit]);
    if ('problem' in read) throw new InputError(`${label} ${read.problem}.`);
    const most = usual[unit] ?? Infinity;
    if (read.amount <= most) return [unit, read.amount] as const;
    throw new InputError(`${label} can only be lowered, from ${describeAmount(most, unit)}.`);
  });
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}
