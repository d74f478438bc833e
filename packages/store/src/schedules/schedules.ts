import type { Page, PageQuery, Schedule, ScheduleDefinition } from '@capstan/contracts';
import type { Database } from '../database/database.ts';
import { pageOf, timeCursor, writeTimeCursor } from '../database/paging.ts';
import { isId } from '../database/text.ts';

/** What its owner sets. */
export type ScheduleSettings = Omit<ScheduleDefinition, 'agent'> & Pick<Schedule, 'agent'>;

export interface StoredSchedule extends Omit<Schedule, 'nextRunAt' | 'lateSince' | 'lastRun'> {
  /** The first of its times that no worker has taken up. Null while it is disabled. */
  dueAt: Date | null;
  revision: number;
}

interface Write {
  settings: ScheduleSettings;
  /** For the audit trail. */
  detail: object;
}

interface Row extends Pick<
  StoredSchedule,
  'id' | 'owner' | 'agent' | 'enabled' | 'pausedBy' | 'failuresInARow' | 'dueAt' | 'revision'
> {
  definition: Omit<ScheduleSettings, 'agent' | 'enabled'>;
  createdAt: Date;
  updatedAt: Date;
}

const SELECT = `
  SELECT s.id, json_build_object('id', u.id, 'name', u.name) AS owner,
         json_build_object('id', s.agent, 'name', agent_name(s.agent)) AS agent,
         s.definition, s.enabled, s.paused_by AS "pausedBy", s.failures_in_a_row AS "failuresInARow",
         CASE WHEN s.enabled THEN s.due_at END AS "dueAt", s.revision,
         s.created_at AS "createdAt", s.updated_at AS "updatedAt"
  FROM schedules s JOIN users u ON u.id = s.owner_id`;

/** Every change is put on record in the same write. */
export class Schedules {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Whoever owns it. */
  async find(id: string): Promise<StoredSchedule | undefined> {
    if (!isId(id)) return undefined;
    const row = await this.#database.first<Row>(`${SELECT} WHERE s.id = $1`, [id]);
    return row && toSchedule(row);
  }

  /** Newest first. Everyone's, if `ownerId` is null. */
  async list(ownerId: string | null, { cursor, limit }: PageQuery): Promise<Page<StoredSchedule>> {
    const before = timeCursor(cursor);
    const rows = await this.#database.rows<Row>(
      `${SELECT}
       WHERE ($1::uuid IS NULL OR s.owner_id = $1)
         AND ($2::timestamptz IS NULL OR (s.created_at, s.id) < ($2, $3::uuid))
       ORDER BY s.created_at DESC, s.id DESC LIMIT $4`,
      [ownerId, before?.time, before?.id, limit + 1],
    );
    return pageOf(rows, limit, {
      item: toSchedule,
      cursor: (row) => writeTimeCursor(row.createdAt, row.id),
    });
  }

  /** Returns false if the owner has `most` already. A repeat with the same id makes nothing. */
  create(
    { id, ownerId, settings, dueAt, detail }: Write & { id: string; ownerId: string; dueAt: Date },
    most: number,
  ): Promise<boolean> {
    return this.#database.call('create_schedule', [
      id,
      ownerId,
      ...columnsOf(settings),
      dueAt,
      most,
      JSON.stringify(detail),
    ]);
  }

  /**
   * Returns false if it has changed or gone since it was read. Without `dueAt`, what is due stays
   * due. Enabling it forgives its failures.
   */
  async change(
    { id, revision }: Pick<StoredSchedule, 'id' | 'revision'>,
    { settings, dueAt, detail }: Write & { dueAt?: Date },
  ): Promise<boolean> {
    const rows = await this.#database.rows(
      `WITH changed AS (
         UPDATE schedules
         SET agent = $3, definition = $4, enabled = $5, due_at = coalesce($6, due_at),
             paused_by = CASE WHEN NOT $5 THEN paused_by END,
             failures_in_a_row = CASE WHEN $5 AND NOT enabled THEN 0 ELSE failures_in_a_row END
         WHERE id = $1 AND revision = $2 RETURNING id, owner_id
       )
       SELECT audit('schedule.changed', owner_id, id::text, NULL, $7) FROM changed`,
      [id, revision, ...columnsOf(settings), dueAt, JSON.stringify(detail)],
    );
    return rows.length > 0;
  }

  async remove({ id, name }: Pick<StoredSchedule, 'id' | 'name'>): Promise<void> {
    await this.#database.rows(
      `WITH removed AS (DELETE FROM schedules WHERE id = $1 RETURNING id, owner_id)
       SELECT audit('schedule.removed', owner_id, id::text, NULL, $2) FROM removed`,
      [id, JSON.stringify({ name })],
    );
  }
}

function columnsOf({ agent, enabled, ...rest }: ScheduleSettings): [string, string, boolean] {
  const { name, prompt, cadence, timeZone, profile, budget, approvals } = rest;
  const definition = { name, prompt, cadence, timeZone, profile, budget, approvals };
  return [agent.id, JSON.stringify(definition), enabled];
}

function toSchedule({ definition, createdAt, updatedAt, ...row }: Row): StoredSchedule {
  return {
    ...row,
    ...definition,
    createdAt: createdAt.toISOString(),
    updatedAt: updatedAt.toISOString(),
  };
}
