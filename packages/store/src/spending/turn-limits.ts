import type {
  AskedBudget,
  BudgetRequest,
  GivenInput,
  SharedLimit,
  TurnBudget,
  TurnCommand,
} from '@capstan/contracts';
import type { Database } from '../database/database.ts';

export interface TurnLimitsNow {
  admitted: TurnBudget;
  /** As grants have raised them. */
  current: Record<'usd' | 'tokens' | 'calls', number | null>;
  unpricedOnly: boolean;
  economizing: boolean;
  /** Pauses left out. */
  secondsUsed: number;
}

interface LimitsRow extends Omit<TurnLimitsNow, 'admitted' | 'secondsUsed'> {
  command: TurnCommand;
  secondsLeft: number;
}

interface RequestRow extends Pick<AskedBudget, 'id' | 'status'> {
  request: BudgetRequest;
  answer: GivenInput | null;
  createdAt: Date;
}

export class TurnLimits {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Undefined once the turn's thread has been deleted. */
  async find(turnId: string): Promise<TurnLimitsNow | undefined> {
    // The whole command is read, since PostgreSQL cannot look into JSON that holds a NUL.
    const row = await this.#database.first<LimitsRow>(
      `SELECT t.command, j.limits_unpriced_only AND j.limit_tokens IS NOT NULL AS "unpricedOnly", j.economizing,
              json_build_object('usd', j.limit_usd, 'tokens', j.limit_tokens, 'calls', j.limit_calls) AS current,
              j.leg_seconds - CASE
                WHEN j.status = 'paused' THEN 0
                ELSE extract(epoch FROM coalesce(j.ended_at, now()) - j.leg_admitted_at)
              END AS "secondsLeft"
       FROM jobs j JOIN turns t ON t.id = j.id WHERE j.id = $1`,
      [turnId],
    );
    if (!row) return undefined;
    const { command, secondsLeft, ...limits } = row;
    const secondsUsed = Math.max(0, command.budget.seconds - secondsLeft);
    return { ...limits, admitted: command.budget, secondsUsed };
  }

  /** The limits that the turn shares with the others of its chain of handoffs. */
  shared(turnId: string): Promise<SharedLimit[]> {
    return this.#database.rows(
      `SELECT l.unit, l.amount::float8 AS "limit", l.spent::float8 AS used, l.reserved::float8
       FROM jobs j, limits_on(j, '{}', true) l WHERE j.id = $1 AND l.chain IS NOT NULL ORDER BY l.unit DESC`,
      [turnId],
    );
  }

  /** The turn's requests for more, oldest first. */
  async requests(turnId: string): Promise<AskedBudget[]> {
    const rows = await this.#database.rows<RequestRow>(
      `SELECT id, status, request, answer, created_at AS "createdAt" FROM interrupts
       WHERE job_id = $1 AND kind = 'budget' ORDER BY position`,
      [turnId],
    );
    return rows.map(({ id, status, request, answer, createdAt }) => ({
      ...request,
      id,
      status,
      automatic: answer?.automatic ?? false,
      createdAt: createdAt.toISOString(),
    }));
  }
}
