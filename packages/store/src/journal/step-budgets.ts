import type { Share, Tally } from '@capstan/contracts';
import type { Database } from '../database/database.ts';

export interface OwnLimit {
  unit: Share['unit'];
  limit: number;
  spent: number;
  /** It is that of the first turn of the job's chain of handoffs. */
  inherited: boolean;
}

/** What the steps of a plan need to know of their turn's budget. */
export class StepBudgets {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** The job's limits on dollars and tokens, caps apart. First comes the more used of each unit's tightest. */
  limits(jobId: string): Promise<OwnLimit[]> {
    return this.#database.rows(
      `SELECT l.unit, l.amount::float8 AS "limit", l.spent::float8, l.chain IS NOT DISTINCT FROM 'later' AS inherited
       FROM jobs j, limits_on(j, '{}', true) l WHERE j.id = $1 AND l.cap IS NULL
       ORDER BY row_number() OVER (PARTITION BY l.unit ORDER BY l.amount - l.spent),
                l.spent / nullif(l.amount, 0) DESC, l.unit DESC`,
      [jobId],
    );
  }

  /** The settled spend of the calls whose keys lie under `key`. */
  spentUnder(jobId: string, key: string): Promise<Tally> {
    return this.#database.one(
      `SELECT coalesce(sum(usd), 0)::float8 AS usd, coalesce(sum(tokens), 0)::float8 AS tokens
       FROM calls WHERE job_id = $1 AND starts_with(key, $2 || '/')`,
      [jobId, key],
    );
  }

  /** The ceiling on a job's calls only rises. */
  async allowCalls(jobId: string, calls: number): Promise<void> {
    await this.#database.rows(
      'UPDATE jobs SET limit_calls = $2 WHERE id = $1 AND limit_calls < $2',
      [jobId, calls],
    );
  }
}
