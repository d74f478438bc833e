import {
  DEFAULT_CONSOLIDATION_SETTINGS,
  type ConsolidationSettings,
  type HeldFact,
} from '@capstan/contracts';
import type { Database } from '../database/database.ts';
import { heldFacts, type StoredFact } from './held-facts.ts';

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

const HELD = `
  SELECT coalesce(m.enabled, true) AS enabled, coalesce(m.revision, 0) AS revision, m.consolidation AS settings,
         coalesce(m.revision = m.settled_revision, false) AS settled,
         round(extract(epoch FROM now()) * 1000)::float8 AS now, (
    SELECT coalesce(json_agg(json_build_object(
      'id', f.id, 'versionId', v.id, 'text', v.text, 'block', v.block, 'category', v.category,
      'status', v.status, 'replacedBy', v.replaced_by, 'madeFrom', f.made_from, 'mentions', f.mentions,
      'lastStatedAt', to_char(f.last_stated_at AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')
    ) ORDER BY f.position), '[]')
    FROM facts f JOIN fact_versions v ON v.id = f.version_id
    WHERE f.user_id = $1 AND v.status IN ('active', 'duplicate', 'merged')
  ) AS stored
  FROM (SELECT) AS anyone LEFT JOIN memories m ON m.user_id = $1`;

/** What consolidation goes by, and when it runs by itself. */
export class MemoryUpkeep {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  async read(userId: string): Promise<HeldMemory> {
    const { stored, ...memory } = await this.#database.one<HeldRow>(HELD, [userId]);
    return { ...withDefaults(memory), facts: heldFacts(stored) };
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

type HeldRow = Unfilled<Omit<HeldMemory, 'facts'>> & { stored: StoredFact[] };

type Unfilled<Row> = Omit<Row, 'settings'> & { settings: SetSettings };

function withDefaults<Row extends { settings: SetSettings }>(
  row: Row,
): Row & { settings: ConsolidationSettings } {
  return { ...row, settings: { ...DEFAULT_CONSOLIDATION_SETTINGS, ...row.settings } };
}
