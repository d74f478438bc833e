export type Unit = 'usd' | 'tokens' | 'seconds' | 'calls';

/** Why a call was not made: the limit that binds, with its figures in its unit. */
export interface Shortfall {
  unit: Unit;
  limit: number;
  /** Settled spend alone. */
  spent: number;
  /** The least that the call needed. */
  needed: number;
  /** What the limit had left for this call. Work gets less than an answer would. */
  available: number;
  /** How many model calls the turn had paid for. */
  calls: number;
  /** Absent if the limit is the turn's own. */
  cap?: { name: string; per: 'day' | 'month'; resetsAt: string };
  /**
   * The limit is the budget of a chain of handoffs, and `spent` is that of the whole chain. This says
   * whether the turn is its first, whose budget that is.
   */
  chain?: 'first' | 'later';
  /** The limit is a step's own timeout. */
  ofStep?: boolean;
  /** What became of the turn's request for more, if it made one. */
  request?: 'denied' | 'expired';
}

/** A turn's request for more budget. Code works it out: no model has a say in it. */
export interface BudgetRequest {
  /** As a sentence. */
  reason: string;
  unit: 'usd' | 'tokens';
  /** What a grant adds to the limit. */
  amount: number;
  limit: number;
  spent: number;
  /** What so many further calls would use, going by the turn's own spend so far. */
  forecast: { calls: number; amount: number };
}
