import type { Spend } from '../http/turns.ts';
import { describeAmount } from './describe-amount.ts';

/** A turn's cost, claiming no more precision than the figures have. Empty if nothing was used. */
export function describeSpend(spend: Spend): string {
  const { usd, tokens, unpriced } = spend;
  if (usd === 0 && tokens === 0) return '';
  const amount = describeAmount(usd, 'usd');
  const unpricedCost = usd > 0 ? `at least ${amount}` : 'price unknown';
  const line = `${describeAmount(tokens, 'tokens')} · ${unpriced ? unpricedCost : amount}`;
  return spend.estimated ? `${line} (${estimatedPart(spend)})` : line;
}

function estimatedPart({ usd, estimatedUsd }: Spend): string {
  if (estimatedUsd >= usd) return 'estimated';
  if (estimatedUsd === 0) return 'some tokens estimated';
  return `${describeAmount(estimatedUsd, 'usd')} of it estimated`;
}
