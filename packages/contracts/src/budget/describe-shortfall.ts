import type { WorkNoun } from '../journal/leg-bounds.ts';
import { WORK_SHARE } from './budget.ts';
import { describeAmount } from './describe-amount.ts';
import { dollarsBeside } from './describe-standing.ts';
import type { Shortfall } from './shortfall.ts';

const REQUESTS = {
  denied: 'Its request for more was refused.',
  expired: 'Its request for more was not answered in time.',
};

const BUDGETS = {
  own: { budget: 'its budget', spenders: 'it', work: 'its work' },
  first: { budget: 'its budget', spenders: 'it and its handoffs', work: 'their work' },
  later: { budget: 'the shared budget', spenders: 'its chain of handoffs', work: 'work' },
};

/** Which limit binds, with its figures, in sentences for the person. */
export function describeShortfall(shortfall: Shortfall, noun: WorkNoun = 'turn'): string {
  const { unit, cap, request } = shortfall;
  const [limit, rounded, available, needed] = [
    shortfall.limit,
    shortfall.spent,
    shortfall.available,
    shortfall.needed,
  ].map((amount) => describeAmount(unit === 'tokens' ? Math.floor(amount) : amount, unit));
  const spent = unit === 'usd' ? dollarsBeside(shortfall.spent, shortfall.limit) : rounded;
  if (unit === 'calls')
    return `This ${noun} reached its limit of ${limit}, which guards against loops.`;
  if (shortfall.ofStep) return `It ran out of time: a step is allowed ${limit}.`;
  if (unit === 'seconds') {
    const rest = noun === 'job' ? 'to finish' : 'for the answer';
    return `This ${noun} ran out of time: it was allowed ${limit}, and kept the last of it ${rest}.`;
  }

  const left = `which left ${available} for a call that needed at least ${needed}`;
  if (cap) {
    const resets = `It resets on ${cap.resetsAt.slice(0, 10)} at 00:00 UTC.`;
    return `This ${noun} reached the spend cap "${cap.name}" of ${limit} a ${cap.per}: ${spent} had been spent under it, ${left}. ${resets}`;
  }
  const { budget, spenders, work } = BUDGETS[shortfall.chain ?? 'own'];
  const share = isHeldBack(shortfall) ? `, and ${work} may use ${WORK_SHARE * 100}%` : '';
  const reached = `This ${noun} reached ${budget} of ${limit}: ${spenders} had spent ${spent}${share}, ${left}.`;
  return request ? `${reached} ${REQUESTS[request]}` : reached;
}

function isHeldBack({ limit, spent, available }: Shortfall): boolean {
  return limit - spent - available > limit * 1e-9;
}
