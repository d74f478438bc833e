import type { Leg } from '@capstan/contracts';
import type { Database } from '../database/database.ts';
import { fenceArguments, type Fence } from './fence.ts';

export type Takeover =
  | { outcome: 'taken'; fence: Fence; strikes: number }
  /** Another attempt has the scope, and is alive. */
  | { outcome: 'held' }
  | { outcome: 'ended' };

export class Scopes {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Repeating this with the same attempt id gives the same epoch. `force` ignores the lease. */
  async take(
    leg: Leg,
    scope: string,
    { attemptId, force = false }: { attemptId: string; force?: boolean },
  ): Promise<Takeover> {
    const { outcome, epoch, strikes } = await this.#database.one<{
      outcome: Takeover['outcome'];
      epoch: number;
      strikes: number;
    }>(
      'SELECT outcome, new_epoch AS epoch, new_strikes AS strikes FROM take_epoch($1, $2, $3, $4, $5)',
      [leg.turnId, leg.number, scope, attemptId, force],
    );
    if (outcome !== 'taken') return { outcome };
    return { outcome, fence: { jobId: leg.turnId, scope, epoch }, strikes };
  }

  /** Whether a living attempt has the scope. */
  async isHeld(jobId: string, scope: string): Promise<boolean> {
    const rows = await this.#database.rows(
      'SELECT FROM scopes WHERE job_id = $1 AND name = $2 AND NOT lease_lapsed(lease_until)',
      [jobId, scope],
    );
    return rows.length > 0;
  }

  /** Hands the scope over: the next attempt need not wait for the lease, and counts no strike. */
  async release(fence: Fence): Promise<void> {
    await this.#database.rows(
      'UPDATE scopes SET lease_until = NULL WHERE job_id = $1 AND name = $2 AND epoch = $3',
      fenceArguments(fence),
    );
  }
}
