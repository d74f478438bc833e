import type { Allowance } from '@capstan/client';

/** Those that are used up, then those that warn, and among equals the one with least left. */
export function byUrgency(one: Allowance, other: Allowance): number {
  // Of two that are used up, the one that resets later is the one that the person waits for.
  if (one.left === 0 && other.left === 0) return other.resetsAt.localeCompare(one.resetsAt);
  const firstIf = (holds: (allowance: Allowance) => boolean): number =>
    Number(holds(other)) - Number(holds(one));
  return (
    firstIf(({ left }) => left === 0) ||
    firstIf(({ warning }) => warning) ||
    firstIf(({ unit }) => unit === 'usd') ||
    one.left - other.left
  );
}
