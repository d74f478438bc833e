import type { Price, Rates, ResolvedModel, Usage } from '@capstan/contracts';

type Priced = Pick<ResolvedModel, 'usdPerMillion'>;

/** In US dollars. A model with no known price costs nothing. */
export function costOf({ usdPerMillion: price }: Priced, usage: Usage): number {
  if (!price) return 0;
  const rates = ratesUpTo(price, usage.inputTokens).at(-1) ?? price;
  const { input, output, cachedInput = input, cacheWrite = input } = rates;
  const cached = Math.min(usage.cachedTokens, usage.inputTokens);
  const written = Math.min(usage.cacheWriteTokens ?? 0, usage.inputTokens - cached);
  const fresh = usage.inputTokens - cached - written;
  return (
    (fresh * input + cached * cachedInput + written * cacheWrite + usage.outputTokens * output) /
    1e6
  );
}

/** The most that a token can cost in a call with up to so much input, in dollars for a million. */
export function highestRates(
  { usdPerMillion: price }: Priced,
  inputTokens: number,
): { input: number; output: number } {
  const possible = price ? ratesUpTo(price, inputTokens) : [];
  const inputs = possible.flatMap((rates) => [rates.input, rates.cachedInput, rates.cacheWrite]);
  return {
    input: Math.max(0, ...inputs.filter((rate) => rate !== undefined)),
    output: Math.max(0, ...possible.map(({ output }) => output)),
  };
}

/** The base rates and each tier that so much input reaches, in ascending order. */
function ratesUpTo(price: Price, inputTokens: number): Rates[] {
  const reached = price.tiers?.filter(({ above }) => inputTokens > above) ?? [];
  return [price, ...reached.toSorted((left, right) => left.above - right.above)];
}
