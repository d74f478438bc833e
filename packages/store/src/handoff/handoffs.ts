import type { Database } from '../database/database.ts';

export type HandoffStep = 'stop' | 'move_hops' | 'follow_up';

/** A handoff is all the hops of one asking turn, with their follow-up. It goes by that turn's id. */
export class Handoffs {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** The oldest unfinished ones for which something can be done now, and whether any is unfinished. */
  survey(areOn: boolean, limit: number): Promise<{ due: string[]; anyOpen: boolean }> {
    return this.#database.one(
      `SELECT EXISTS (SELECT FROM follow_ups WHERE state < 'admitted') AS "anyOpen", ARRAY(
         SELECT asking_job_id FROM follow_ups f WHERE state < 'admitted' AND handoff_step(f, $1) IS NOT NULL
         ORDER BY created_at LIMIT $2
       ) AS due`,
      [areOn, limit],
    );
  }

  /** What can be done for one now. */
  async step(askingTurnId: string, areOn: boolean): Promise<HandoffStep | undefined> {
    const row = await this.#database.first<{ step: HandoffStep | null }>(
      'SELECT handoff_step(f, $2) AS step FROM follow_ups f WHERE asking_job_id = $1',
      [askingTurnId, areOn],
    );
    return row?.step ?? undefined;
  }

  /** The turns of a thread whose follow-up may still come. */
  async openIn(threadId: string): Promise<string[]> {
    const rows = await this.#database.rows<{ id: string }>(
      'SELECT id FROM jobs WHERE thread_id = $1 AND awaits_handoffs(id)',
      [threadId],
    );
    return rows.map((row) => row.id);
  }

  /**
   * Ends the open hops and calls the follow-up off. Returns the turns that the caller must stop, or
   * null if there is no handoff to stop.
   */
  stop(askingTurnId: string): Promise<string[] | null> {
    return this.#database.call('stop_handoff', [askingTurnId]);
  }

  /** Finishes a stopped handoff, once the turns that `stop` returned have been told to stop. */
  async drop(askingTurnId: string): Promise<void> {
    await this.#database.rows(
      `UPDATE follow_ups SET state = 'dropped' WHERE asking_job_id = $1 AND state = 'stopping'`,
      [askingTurnId],
    );
  }
}
