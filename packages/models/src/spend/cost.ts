import type { ResolvedModel, Usage } from '@capstan/contracts';

type Priced = Pick<ResolvedModel, 'usdPerMillion'>;

/** In US dollars. A model with no known price costs nothing. */
export function costOf(model: Priced, usage: Usage): number {
  if (!model.usdPerMillion) return 0;
  const { input, output, cachedInput = input } = model.usdPerMillion;
  const cached = Math.min(usage.cachedTokens, usage.inputTokens);
  const fresh = usage.inputTokens - cached;
  return (fresh * input + cached * cachedInput + usage.outputTokens * output) / 1e6;
}

/** The most that a token can cost in a call with up to so much input, in dollars for a million. */
export function highestRates(
  model: Priced,
  _inputTokens: number,
): { input: number; output: number } {
  const { input = 0, output = 0 } = model.usdPerMillion ?? {};
  return { input, output };
}
