import { describeShortfall, type Shortfall, type Unit } from '@capstan/contracts';

type ShortfallCode = 'out_of_budget' | 'spend_cap' | 'call_limit' | 'out_of_time';

/** Why a loop ended before the model was done. */
export type Limit =
  | { code: 'action_limit'; maxActions: number }
  | { code: 'going_in_circles' | 'over_share' }
  | { code: ShortfallCode; shortfall: Shortfall };

const CODES: Record<Unit, ShortfallCode> = {
  usd: 'out_of_budget',
  tokens: 'out_of_budget',
  calls: 'call_limit',
  seconds: 'out_of_time',
};

export function limitOf(shortfall: Shortfall): Limit {
  return { code: shortfall.cap ? 'spend_cap' : CODES[shortfall.unit], shortfall };
}

export function describeLimit(limit: Limit): string {
  if ('shortfall' in limit) return describeShortfall(limit.shortfall);
  if (limit.code === 'action_limit')
    return `The agent stopped at its limit of ${limit.maxActions} tool calls.`;
  return limit.code === 'over_share'
    ? "The step was stopped at three times its share of the turn's budget."
    : 'The agent stopped because its tool calls were bringing nothing new.';
}
