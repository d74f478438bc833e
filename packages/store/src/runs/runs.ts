import {
  FAILURES_BEFORE_PAUSE,
  type Page,
  type PageQuery,
  type RunEnding,
  type ScheduleRun,
  type ToolOutcome,
  type Transcript,
} from '@capstan/contracts';
import type { Database } from '../database/database.ts';
import { pageOf, positionBefore } from '../database/paging.ts';
import { isId, storableText } from '../database/text.ts';
import { IN_RUN, RUN_COLUMNS, toRun, type RunRow } from './run-row.ts';

/** So that a schedule which seldom runs, or is paused, still has a history. */
const RUNS_SPARED = 20;

export type RunCause =
  | { trigger: 'schedule'; dueAt: Date; nextAt: Date }
  | { trigger: 'manual'; key: string };

/** A run that has not ended, and has no turn at work or still to come. */
export interface IdleRun extends Pick<ScheduleRun, 'id' | 'scheduleId' | 'threadId'> {
  begun: boolean;
}

export class Runs {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /**
   * The cause's run, which may be a skipped one. Undefined if the schedule is gone, or if that time
   * is no longer due: another process took it up, or the schedule was changed or paused.
   */
  open(
    schedule: { id: string; name: string },
    cause: RunCause,
  ): Promise<{ id: string; created: boolean } | undefined> {
    const occasion =
      cause.trigger === 'manual'
        ? [storableText(cause.key), null, null]
        : [cause.dueAt.toISOString(), cause.dueAt, cause.nextAt];
    return this.#database.first(
      'SELECT run_id AS id, created FROM open_run($1, $2, $3, $4, $5, $6)',
      [schedule.id, cause.trigger, ...occasion, storableText(schedule.name)],
    );
  }

  async markBegun(id: string, turnId: string): Promise<void> {
    await this.#database.rows('UPDATE schedule_runs SET job_id = $2 WHERE id = $1', [id, turnId]);
  }

  /** Ends a run that could not begin, unless another process has begun it after all. */
  async abandon(id: string, status: 'failed' | 'cancelled', reason: string): Promise<void> {
    const values = [id, status, JSON.stringify(reason), FAILURES_BEFORE_PAUSE];
    await this.#database.call('abandon_run', values);
  }

  /** The same write tells the owner, and pauses a schedule that keeps failing. */
  async end(id: string, { status, reason, excerpt, refusedTools }: RunEnding): Promise<void> {
    await this.#database.call('end_run', [
      id,
      status,
      JSON.stringify(reason),
      JSON.stringify(excerpt),
      refusedTools,
      FAILURES_BEFORE_PAUSE,
    ]);
  }

  /** Removes up to `limit` old runs, and returns how many. Their records are left to be erased. */
  expire(retentionDays: number, limit: number): Promise<number> {
    return this.#database.call('expire_runs', [retentionDays, RUNS_SPARED, limit]);
  }

  /** Leaves a new run to the process that opened it, for a moment. */
  idle(scheduleId?: string): Promise<IdleRun[]> {
    return this.#database.rows(
      `SELECT r.id, r.schedule_id AS "scheduleId", r.thread_id AS "threadId", r.job_id IS NOT NULL AS begun
       FROM schedule_runs r
       WHERE r.ended_at IS NULL AND ($1::uuid IS NULL OR r.schedule_id = $1) AND CASE
         WHEN r.job_id IS NULL THEN r.created_at < now() - interval '2 seconds'
         ELSE NOT EXISTS (SELECT FROM jobs WHERE thread_id = r.thread_id AND (ended_at IS NULL OR awaits_handoffs(id)))
       END
       ORDER BY r.position LIMIT 200`,
      [scheduleId],
    );
  }

  /** The tools that did not run, in any turn of the run, for want of somebody to approve them. */
  async unapprovedTools(id: string): Promise<string[]> {
    const rows = await this.#database.rows<{
      name: string;
      result: ToolOutcome | null;
      expired: boolean;
    }>(
      `SELECT c.name, c.result,
              EXISTS (SELECT FROM interrupts WHERE call_id = c.id AND kind = 'approval' AND status = 'expired') AS expired
       FROM schedule_runs r JOIN jobs j ON ${IN_RUN} JOIN calls c ON c.job_id = j.id
       WHERE r.id = $1 AND c.kind = 'tool' AND c.status = 'refused' ORDER BY c.position`,
      [id],
    );
    const unapproved = rows.filter(({ result, expired }) => expired || result?.unattended);
    return [...new Set(unapproved.map(({ name }) => name))];
  }

  /** Those of a record's turns, oldest first, without their plans. */
  transcripts(threadId: string): Promise<{ turnId: string; transcript: Transcript }[]> {
    return this.#database.rows(
      `SELECT id AS "turnId", transcript FROM turns
       WHERE thread_id = $1 AND transcript IS NOT NULL ORDER BY position`,
      [threadId],
    );
  }

  /** The record of the newest run that brought an answer. */
  lastAnswered(scheduleId: string): Promise<{ threadId: string; createdAt: Date } | undefined> {
    return this.#database.first(
      `SELECT r.thread_id AS "threadId", r.created_at AS "createdAt"
       FROM schedule_runs r JOIN threads t ON t.id = r.thread_id AND NOT t.retired
       WHERE r.schedule_id = $1 AND r.status IN ('completed', 'partial') ORDER BY r.position DESC LIMIT 1`,
      [scheduleId],
    );
  }

  async find(scheduleId: string, id: string): Promise<ScheduleRun | undefined> {
    if (!isId(id)) return undefined;
    const row = await this.#database.first<RunRow>(
      `SELECT ${RUN_COLUMNS} FROM schedule_runs r WHERE r.id = $1 AND r.schedule_id = $2`,
      [id, scheduleId],
    );
    return row && toRun(row);
  }

  /** Newest first. */
  async list(scheduleId: string, { cursor, limit }: PageQuery): Promise<Page<ScheduleRun>> {
    const rows = await this.#database.rows<RunRow & { position: string }>(
      `SELECT ${RUN_COLUMNS}, r.position FROM schedule_runs r
       WHERE r.schedule_id = $1 AND r.position < $2 ORDER BY r.position DESC LIMIT $3`,
      [scheduleId, positionBefore(cursor), limit + 1],
    );
    return pageOf(rows, limit, {
      item: ({ position: _position, ...row }) => toRun(row),
      cursor: (row) => row.position,
    });
  }

  /** Each schedule's newest run that was not skipped, by the schedule's id. */
  async latest(scheduleIds: string[]): Promise<Map<string, ScheduleRun>> {
    const rows = await this.#database.rows<RunRow>(
      `SELECT ${RUN_COLUMNS} FROM unnest($1::uuid[]) AS wanted, LATERAL (
         SELECT * FROM schedule_runs WHERE schedule_id = wanted AND status IS DISTINCT FROM 'skipped'
         ORDER BY position DESC LIMIT 1
       ) r`,
      [scheduleIds],
    );
    return new Map(rows.map((row) => [row.scheduleId, toRun(row)]));
  }
}
