import {
  DEFAULT_CONSOLIDATION_SETTINGS,
  type ConsolidationSettings,
  type HeldFact,
} from '@capstan/contracts';
import type { Database } from '../database/database.ts';

/** A person's memory as consolidation sees it, at one moment. */
export interface HeldMemory {
  enabled: boolean;
  revision: number;
  /** Nothing has changed since a whole consolidation, or a restore. */
  settled: boolean;
  settings: ConsolidationSettings;
  /** The database's clock, in epoch milliseconds. */
  now: number;
  /** Oldest first. */
  facts: HeldFact[];
}

export interface Night {
  userId: string;
  settings: ConsolidationSettings;
  /** Null if it has yet to be worked out. */
  dueAt: Date | null;
  now: Date;
}

type SetSettings = Partial<ConsolidationSettings> | null;

// What a fact has from its duplicates is worked out here and not stored, so a restore takes it back.
const HELD = `
  WITH RECURSIVE current AS (
    SELECT f.id, f.position, f.version_id, f.mentions, f.last_stated_at, f.made_from, v.text, v.block, v.category,
           v.status, v.replaced_by
    FROM facts f JOIN fact_versions v ON v.id = f.version_id WHERE f.user_id = $1
  ), family AS (
    SELECT id AS root, id FROM current WHERE status = 'active'
    UNION
    SELECT family.root, c.id
    FROM family JOIN current c ON c.replaced_by = family.id AND c.status IN ('duplicate', 'merged')
  ), said AS (
    SELECT root, coalesce(sum(c.mentions) FILTER (WHERE c.status = 'duplicate'), 0) AS echoes,
           max(c.last_stated_at) AS last,
           json_agg(${heldFact('0', 'c.last_stated_at', `'[]'::json`)} ORDER BY c.position)
             FILTER (WHERE c.status = 'merged' AND c.made_from = '{}') AS parts
    FROM family JOIN current c USING (id) GROUP BY root
  )
  SELECT coalesce(m.enabled, true) AS enabled, coalesce(m.revision, 0) AS revision, m.consolidation AS settings,
         coalesce(m.revision = m.settled_revision, false) AS settled,
         round(extract(epoch FROM now()) * 1000)::float8 AS now, (
    SELECT coalesce(json_agg(
      ${heldFact('said.echoes', 'said.last', `coalesce(said.parts, '[]')`)} ORDER BY c.position
    ), '[]')
    FROM current c JOIN said ON said.root = c.id
  ) AS facts
  FROM (SELECT) AS anyone LEFT JOIN memories m ON m.user_id = $1`;

function heldFact(echoes: string, lastStatedAt: string, parts: string): string {
  return `json_build_object(
    'id', c.id, 'versionId', c.version_id, 'text', c.text, 'block', c.block, 'category', c.category,
    'mentions', c.mentions, 'echoes', ${echoes}, 'parts', ${parts},
    'lastStatedAt', to_char(${lastStatedAt} AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')
  )`;
}

/** What consolidation goes by, and when it runs by itself. */
export class MemoryUpkeep {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  async read(userId: string): Promise<HeldMemory> {
    return withDefaults(await this.#database.one<Unfilled<HeldMemory>>(HELD, [userId]));
  }

  async settings(userId: string): Promise<ConsolidationSettings> {
    const row = await this.#database.first<{ settings: SetSettings }>(
      'SELECT consolidation AS settings FROM memories WHERE user_id = $1',
      [userId],
    );
    return withDefaults(row ?? { settings: null }).settings;
  }

  /** The next nightly run is worked out anew. */
  async change(
    userId: string,
    change: Partial<ConsolidationSettings>,
  ): Promise<ConsolidationSettings> {
    const row = await this.#database.one<{ settings: SetSettings }>(
      `INSERT INTO memories AS m (user_id, consolidation) VALUES ($1, $2)
       ON CONFLICT (user_id) DO UPDATE SET consolidation = m.consolidation || $2, nightly_due_at = NULL
       RETURNING consolidation AS settings`,
      [userId, JSON.stringify(change)],
    );
    return withDefaults(row).settings;
  }

  /** The agents that the person has told their facts, the latest first. */
  async agentsTold(userId: string): Promise<string[]> {
    const rows = await this.#database.rows<{ agent: string }>(
      `SELECT j.agent FROM facts f JOIN jobs j ON j.id = f.turn_id
       WHERE f.user_id = $1 GROUP BY j.agent ORDER BY max(f.position) DESC`,
      [userId],
    );
    return rows.map(({ agent }) => agent);
  }

  async dueNights(limit: number): Promise<Night[]> {
    const rows = await this.#database.rows<Unfilled<Night>>(
      `SELECT user_id AS "userId", consolidation AS settings, nightly_due_at AS "dueAt", now()
       FROM memories WHERE nightly_due_at IS NULL OR nightly_due_at <= now() ORDER BY nightly_due_at LIMIT $1`,
      [limit],
    );
    return rows.map(withDefaults);
  }

  /** Does nothing if the person has chosen another time since, or another replica has been here. */
  async moveNight({ userId, dueAt, settings }: Night, next: Date): Promise<void> {
    await this.#database.rows(
      `UPDATE memories SET nightly_due_at = $3
       WHERE user_id = $1 AND nightly_due_at IS NOT DISTINCT FROM $2 AND consolidation <@ $4`,
      [userId, dueAt, next, JSON.stringify(settings)],
    );
  }
}

type Unfilled<Row> = Omit<Row, 'settings'> & { settings: SetSettings };

function withDefaults<Row extends { settings: SetSettings }>(
  row: Row,
): Row & { settings: ConsolidationSettings } {
  return { ...row, settings: { ...DEFAULT_CONSOLIDATION_SETTINGS, ...row.settings } };
}
