import { loweredBudgetSchema, type LoweredBudget } from './budget.ts';

// Only tokens take commas: in 1,500 dollars or seconds, the comma may be a decimal one.
const FORMS = {
  usd: { pattern: /^\$?(\d+\.?\d*|\.\d+)$/, wanted: 'an amount above 0, such as 0.50' },
  tokens: {
    pattern: /^(\d+|[1-9]\d{0,2}(?:,\d{3})+)$/,
    wanted: 'a whole number above 0, such as 20000',
  },
  seconds: { pattern: /^(\d+\.?\d*) ?s?$/, wanted: 'a number of seconds above 0, such as 90' },
};

/** Reads a limit that a person typed. A problem goes after the name of its field or flag. */
export function readLimit(
  unit: keyof LoweredBudget,
  text: string,
): { amount: number } | { problem: string } {
  const { pattern, wanted } = FORMS[unit];
  const amount = Number(pattern.exec(text.trim())?.[1]?.replaceAll(',', ''));
  if (!(amount > 0)) return { problem: `must be ${wanted}` };
  const fits = loweredBudgetSchema.safeParse({ [unit]: amount }).success;
  return fits ? { amount } : { problem: 'is larger than any limit can be' };
}
