import {
  describeAmount,
  WORK_SHARE,
  type BudgetRequest,
  type Shortfall,
  type TurnCommand,
} from '@capstan/contracts';
import type { Bid } from '@capstan/store';
import { ampleCost } from './bid.ts';

// The forecast is for as many calls again as the turn has made, within these bounds.
const FEWEST_CALLS = 2;
const MOST_CALLS = 10;

export interface Plea {
  request: BudgetRequest;
  /** How many requests of this size the turn is granted without a person. */
  automaticTimes: number;
}

/** What to ask for. Undefined if the turn does not ask, or if no grant could help. */
export function requestMore(
  { budget, profile }: Pick<TurnCommand, 'budget' | 'profile'>,
  shortfall: Shortfall,
  bid: Bid,
): Plea | undefined {
  const { unit, limit, spent, needed, calls, cap } = shortfall;
  if (budget.onExhausted !== 'ask' || cap || (unit !== 'usd' && unit !== 'tokens'))
    return undefined;
  // Otherwise an addressee's allowance for automatic grants would raise its asker's bill.
  if (shortfall.chain === 'later') return undefined;

  const nextCall = ampleCost(bid, unit);
  const further = Math.min(Math.max(calls, FEWEST_CALLS), MOST_CALLS);
  const mean = spent > 0 ? spent / calls : nextCall;
  const forecast = { calls: further, amount: Math.max(further * mean, needed) };
  /** The raise that would leave work so much room. */
  const raiseFor = (room: number): number => (spent + room) / WORK_SHARE - limit;
  // No request is for more than the turn began with, unless its next call alone needs that.
  const wanted = Math.max(
    Math.min(raiseFor(forecast.amount), budget[unit] ?? 0),
    raiseFor(nextCall),
  );
  const allowed = unit === 'usd' ? asInLedger((profile.maxUsd ?? Infinity) - limit) : Infinity;
  if (allowed <= raiseFor(needed)) return undefined;

  const amount = Math.min(roundUp(unit === 'tokens' ? Math.ceil(wanted) : wanted), allowed);
  const { autoGrant } = budget;
  return {
    request: { reason: reasonOf(shortfall), unit, amount, limit, spent, forecast },
    automaticTimes: autoGrant && amount <= (autoGrant[unit] ?? 0) ? autoGrant.times : 0,
  };
}

function reasonOf({ unit, limit, spent, needed }: Shortfall): string {
  const [whole, used, next] = [limit, spent, needed].map((amount) => describeAmount(amount, unit));
  return spent > 0
    ? `The work is not finished. It has spent ${used} of its ${whole}, and its next call needs ${next} or more, which would leave too little for an answer.`
    : `A budget of ${whole} is too small for the work to begin.`;
}

/** Without the noise that subtracting floats leaves. */
function asInLedger(usd: number): number {
  return Number(usd.toFixed(12));
}

/** To two significant digits, as a person would ask. */
function roundUp(amount: number): number {
  const step = 10 ** (Math.floor(Math.log10(amount)) - 1);
  return Number((Math.ceil(amount / step - 1e-9) * step).toPrecision(2));
}
