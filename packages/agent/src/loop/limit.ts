import type { Shortfall, Unit } from '@capstan/contracts';

type ShortfallCode = 'out_of_budget' | 'spend_cap' | 'call_limit' | 'out_of_time';

/** Why a loop ended before the model was done. */
export type Limit =
  | { code: 'action_limit'; maxActions: number }
  | { code: 'going_in_circles' }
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
