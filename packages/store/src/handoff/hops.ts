import type { EndedHopStatus, Hop, HopAsk, HopQuery, Page, Transcript } from '@capstan/contracts';
import type { Database } from '../database/database.ts';
import { pageOf, positionCursor } from '../database/paging.ts';
import { storableText } from '../database/text.ts';

/** How a hop ended. One that was cut short has both a reason and an answer. */
export interface HopEnding {
  state: EndedHopStatus;
  reason: string | null;
  answer?: string | null;
}

/** A hop as its delivery needs it. */
export interface StoredHop extends Omit<HopEnding, 'state'> {
  id: string;
  depth: number;
  ask: HopAsk;
  state: 'queued' | 'delivered' | EndedHopStatus;
  /** What can be done for it now. */
  step: 'deliver' | 'expire' | 'settle' | null;
  secondsLeft: number;
  /** Whether it is queued, and could not go at once. */
  hasWaited: boolean;
  threadId: string | null;
  turnId: string | null;
}

export type EndedHop = StoredHop & { state: EndedHopStatus };

export function hasEnded(hop: StoredHop): hop is EndedHop {
  return hop.state !== 'queued' && hop.state !== 'delivered';
}

interface ListedRow extends Omit<Hop, keyof HopAsk | 'createdAt' | 'endedAt'> {
  position: string;
  ask: HopAsk;
  createdAt: Date;
  endedAt: Date | null;
}

/** Hops, once they are recorded. */
export class Hops {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  ofTurn(askingTurnId: string): Promise<StoredHop[]> {
    return this.#database.rows(
      `SELECT h.id, h.depth, h.ask, h.state, h.reason, h.answer, hop_step(h, asking.user_id) AS step,
              extract(epoch FROM h.deadline - now())::float8 AS "secondsLeft",
              h.state = 'queued' AND hop_has_waited(h, asking.user_id) AS "hasWaited",
              t.thread_id AS "threadId", t.id AS "turnId"
       FROM hops h JOIN jobs asking ON asking.id = h.asking_job_id LEFT JOIN turns t ON t.id = h.turn_id
       WHERE h.asking_job_id = $1 ORDER BY h.position`,
      [askingTurnId],
    );
  }

  /** The turn that has a hop's answer. Undefined if it was deleted, or called off. */
  async answeringTranscript(hopId: string): Promise<Transcript | undefined> {
    const row = await this.#database.first<{ transcript: Transcript }>(
      'SELECT t.transcript FROM hops h JOIN turns t ON t.id = answering_turn(h) WHERE h.id = $1',
      [hopId],
    );
    return row?.transcript;
  }

  /** Does nothing if the hop has moved on since it was read. */
  async end(hop: StoredHop, { state, reason, answer }: HopEnding): Promise<void> {
    await this.#database.call('end_hop', [
      hop.id,
      hop.state,
      state,
      reason && storableText(reason),
      JSON.stringify(answer),
    ]);
  }

  /** Those that a thread's turns have made, oldest first. */
  async list(threadId: string, { turnId, cursor, limit }: HopQuery): Promise<Page<Hop>> {
    const rows = await this.#database.rows<ListedRow>(
      `SELECT h.id, h.position, h.asking_job_id AS "askingTurnId", h.ask, h.reason,
              CASE WHEN h.state <> 'delivered' THEN h.state::text
                   WHEN cardinality(paused.ids) > 0 THEN 'waiting' ELSE 'running' END AS status,
              paused.ids AS "pausedTurnIds", coalesce(t.thread_id, ahead.thread_id) AS "threadId", t.id AS "turnId",
              CASE f.state WHEN 'admitted' THEN json_build_object('status', f.state, 'turnId', f.turn_id)
                           WHEN 'pending' THEN json_build_object('status', f.state)
                           ELSE json_build_object('status', 'none') END AS "followUp",
              h.created_at AS "createdAt", h.ended_at AS "endedAt"
       FROM jobs asking JOIN hops h ON h.asking_job_id = asking.id
       JOIN follow_ups f ON f.asking_job_id = asking.id LEFT JOIN turns t ON t.id = h.turn_id
       LEFT JOIN LATERAL turn_ahead_of(h, asking.user_id) ahead ON h.state = 'queued',
       LATERAL (
         SELECT CASE WHEN h.state = 'delivered' THEN paused_turns_of(h)
                     WHEN ahead.status = 'paused' THEN ARRAY[ahead.id] ELSE '{}' END
       ) paused (ids)
       WHERE asking.thread_id = $1 AND ($2::uuid IS NULL OR asking.id = $2) AND h.position > $3
       ORDER BY h.position LIMIT $4`,
      [threadId, turnId, positionCursor(cursor), limit + 1],
    );
    return pageOf(rows, limit, { item: toHop, cursor: (row) => row.position });
  }
}

function toHop({ position: _position, ask, createdAt, endedAt, ...hop }: ListedRow): Hop {
  return {
    ...hop,
    ...ask,
    createdAt: createdAt.toISOString(),
    endedAt: endedAt?.toISOString() ?? null,
  };
}
