/** Why something was not done, in words that a person or a model can act on. */
export interface Refusal {
  refused: 'not_found' | 'forbidden' | 'invalid' | 'conflict' | 'unavailable';
  detail: string;
}

export function refuse(refused: Refusal['refused'], detail: string): Refusal {
  return { refused, detail };
}

export function isRefused(outcome: object): outcome is Refusal {
  return 'refused' in outcome;
}

const MAX_NAMES = 40;

/** For saying what would have worked. */
export function listed(names: readonly unknown[]): string {
  const shown = names.slice(0, MAX_NAMES).map((name) => JSON.stringify(name));
  if (names.length > MAX_NAMES) shown.push(`and ${names.length - MAX_NAMES} more`);
  return shown.join(', ') || 'none';
}
