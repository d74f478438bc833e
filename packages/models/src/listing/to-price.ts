import type { Price, Rates } from '@capstan/contracts';
import type { ModelPrice } from '@pydantic/genai-prices';

const KEYS = {
  input: 'input_mtok',
  output: 'output_mtok',
  cachedInput: 'cache_read_mtok',
  cacheWrite: 'cache_write_mtok',
} satisfies Record<keyof Rates, string>;

/** The list gives each rate tiers of its own. A price has one set of rates for each tier. */
export function toPrice(listed: ModelPrice): Price | undefined {
  const base = ratesAbove(listed, -1);
  const starts = Object.values(KEYS).flatMap((key) => {
    const rate = listed[key];
    return typeof rate === 'object' ? rate.tiers.map(({ start }) => start) : [];
  });
  const tiers = [...new Set(starts)].flatMap((above) => {
    const rates = ratesAbove(listed, above);
    return rates ? [Object.assign(rates, { above })] : [];
  });
  return base && { ...base, ...(tiers.length > 0 && { tiers }) };
}

function ratesAbove(listed: ModelPrice, tokens: number): Rates | undefined {
  const rateOf = (key: string): number | undefined => {
    const rate = listed[key];
    if (typeof rate !== 'object') return rate;
    return rate.tiers.findLast(({ start }) => start <= tokens)?.price ?? rate.base;
  };
  const [input, output, cachedInput, cacheWrite] = Object.values(KEYS).map(rateOf);
  if (input === undefined || output === undefined) return undefined;
  return {
    input,
    output,
    ...(cachedInput !== undefined && { cachedInput }),
    ...(cacheWrite !== undefined && { cacheWrite }),
  };
}
