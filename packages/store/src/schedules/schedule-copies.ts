import type { Database } from '../database/database.ts';
import type { StoredSchedule } from './schedules.ts';

interface Staleness {
  limit: number;
  lateAfterMs: number;
  /** How long nobody else gets the same schedule, unless it changes. */
  retryMs: number;
}

/** Keeps track of which schedules' copies in Temporal have to be written. */
export class ScheduleCopies {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** The copy of a late schedule counts as stale, since it may be why nothing rang. */
  async claimStale({ limit, lateAfterMs, retryMs }: Staleness): Promise<string[]> {
    const rows = await this.#database.rows<{ id: string }>(
      `WITH stale AS MATERIALIZED (
         SELECT id FROM schedules
         WHERE copy_at <= now() OR (
           enabled AND due_at < now() - $2 * interval '1 ms' AND copy_at > now() + 2 * $3 * interval '1 ms'
         )
         ORDER BY copy_at LIMIT $1 FOR NO KEY UPDATE SKIP LOCKED
       )
       UPDATE schedules s SET copy_at = now() + $3 * interval '1 ms' FROM stale WHERE s.id = stale.id RETURNING s.id`,
      [limit, lateAfterMs, retryMs],
    );
    return rows.map(({ id }) => id);
  }

  /** The write of an older revision may have landed on that of a newer one, which is then stale. */
  async markWritten(
    { id, revision }: Pick<StoredSchedule, 'id' | 'revision'>,
    againAt: Date,
  ): Promise<void> {
    await this.#database.rows(
      'UPDATE schedules SET copy_at = CASE WHEN revision = $2 THEN $3 ELSE now() END WHERE id = $1',
      [id, revision, againAt],
    );
  }

  /** One that is locked is left for the next comparison. */
  async markStale(ids: string[]): Promise<void> {
    await this.#database.rows(
      `UPDATE schedules SET copy_at = now()
       WHERE id IN (SELECT id FROM schedules WHERE id = ANY ($1) FOR NO KEY UPDATE SKIP LOCKED)`,
      [ids],
    );
  }

  /** What Temporal should hold. */
  wanted(): Promise<{ id: string; paused: boolean }[]> {
    return this.#database.rows('SELECT id, NOT enabled AS paused FROM schedules');
  }
}
