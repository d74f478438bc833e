import type { Call, Turn } from '../http/turns.ts';
import type { InterruptStatus } from '../interrupts/interrupt.ts';
import type { BudgetRequest, Unit } from './shortfall.ts';

/** Where a turn stands against one of its limits. */
export interface Gauge {
  /** Grants included. Null does not bind. */
  limit: number | null;
  /** What grants have added. */
  granted: number;
  used: number;
  /** By calls in flight. */
  reserved: number;
}

/** Where a whole chain of handoffs stands against a limit of its first turn. */
export interface SharedLimit extends Pick<Gauge, 'used' | 'reserved'> {
  unit: 'usd' | 'tokens';
  limit: number;
}

/** A request for more budget, and what came of it. */
export interface AskedBudget extends BudgetRequest {
  id: string;
  status: InterruptStatus;
  /** It was granted without asking a person. */
  automatic: boolean;
  createdAt: string;
}

export interface Tally {
  usd: number;
  tokens: number;
}

/** A turn's settled model calls, counted in three ways. */
export interface Reconciliation {
  /** `unconfirmed`: nothing disagrees, but a provider's report is missing for some charge. */
  outcome: 'empty' | 'agrees' | 'unconfirmed' | 'disagrees';
  /** In sentences. */
  verdict: string;
  ledger: Tally;
  /** The providers' raw usage, at the prices that the calls were made with. */
  provider: Tally;
  estimate: Tally;
  /** The ledger less each of the other two. */
  differences: { provider: Tally; estimate: Tally };
  /** The part of the ledger for which there is no raw usage to compare. */
  unconfirmed: Tally;
  /** The ids of the calls whose charge is not what their raw usage comes to. */
  disagreeing: string[];
}

export interface TurnCost {
  turn: Turn;
  /** Seconds leave out pauses. */
  gauges: Record<Unit, Gauge>;
  /** Empty unless the turn is one of a chain of handoffs. */
  shared: SharedLimit[];
  /** The gauge of tokens counts only models without a price. */
  unpricedOnly: boolean;
  /** The turn has passed the point at which it moves to the economy model. */
  economizing: boolean;
  requests: AskedBudget[];
  /** The journal's model rows, in order. */
  ledger: Call[];
  reconciliation: Reconciliation;
}
