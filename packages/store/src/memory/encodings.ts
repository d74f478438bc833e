import {
  ENCODING_PROGRAM,
  type Encoding,
  type Page,
  type PageQuery,
  type Suggestion,
  type Transcript,
  type User,
} from '@capstan/contracts';
import type { Database } from '../database/database.ts';
import { pageOf, positionBefore } from '../database/paging.ts';
import { fenceArguments, type Barrier, type Fence } from '../jobs/fence.ts';
import { sourceOf } from './fact-row.ts';
import { factWriteValues, type FactWrite } from './facts.ts';

/** A message whose turn has ended, and which has no job yet. */
export interface DueEncoding {
  turnId: string;
  user: User;
  agentId: string;
  profile: string | null;
}

export interface EncodingResult {
  turnId: string;
  /** Of the memory that the suggestions were checked against. */
  revision: number;
  suggestions: Suggestion[];
}

interface EncodingRow extends Pick<Encoding, 'jobId' | 'problem'> {
  position: string;
  turnId: string;
  threadId: string;
  ending: 'completed' | 'skipped' | null;
  outcome: Transcript | null;
  createdAt: Date;
}

type Wording = Pick<Suggestion, 'text' | 'category' | 'reason'>;

interface SuggestionRow extends Omit<Suggestion, 'reason'> {
  turnId: string;
  wording: Wording | null;
}

/** The messages that memory learns from, and what it made of each. */
export class Encodings {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  due(limit: number): Promise<DueEncoding[]> {
    return this.#database.rows(
      `SELECT e.turn_id AS "turnId", user_json(u) AS user, j.agent AS "agentId", h.profile
       FROM encodings e JOIN jobs j ON j.id = e.turn_id JOIN threads h ON h.id = j.thread_id
       JOIN users u ON u.id = e.user_id
       WHERE NOT e.started AND e.ending IS NULL AND j.ended_at IS NOT NULL AND NOT h.retired
       ORDER BY e.position LIMIT $1`,
      [limit],
    );
  }

  /** `problem` is why its job was refused, if it was. */
  async markStarted(turnId: string, problem?: string): Promise<void> {
    await this.#database.rows(
      'UPDATE encodings SET started = true, problem = $2 WHERE turn_id = $1',
      [turnId, JSON.stringify(problem)],
    );
  }

  /** Undefined if it is no longer wanted, or its thread has been deleted. */
  async message(turnId: string): Promise<string | undefined> {
    const row = await this.#database.first<{ message: string }>(
      `SELECT t.message FROM encodings e JOIN turns t ON t.id = e.turn_id
       WHERE e.turn_id = $1 AND e.ending IS DISTINCT FROM 'skipped'`,
      [turnId],
    );
    return row?.message;
  }

  /** Makes a fact in `scratch` of each accepted suggestion. `moved` means that the revision has. */
  settle(
    fence: Fence,
    key: string,
    { turnId, revision, suggestions }: EncodingResult,
  ): Promise<'finished' | 'moved' | Barrier> {
    const writes = suggestions.flatMap(({ outcome, factId: id, text, category }): FactWrite[] =>
      outcome === 'accepted' && id && text && category
        ? [{ id, text, category, block: 'scratch', turnId }]
        : [],
    );
    return this.#database.call('settle_encoding', [
      ...fenceArguments(fence),
      key,
      turnId,
      revision,
      ...factWriteValues(writes),
      suggestions.map(({ outcome }) => outcome),
      suggestions.map(({ factId }) => factId),
      suggestions.map(({ outcome, text, category, reason }) =>
        outcome === 'accepted' ? null : JSON.stringify({ text, category, reason }),
      ),
    ]);
  }

  /** Newest first. */
  async list(userId: string, { cursor, limit }: PageQuery): Promise<Page<Encoding>> {
    const rows = await this.#database.rows<EncodingRow>(
      `SELECT e.position, e.turn_id AS "turnId", t.thread_id AS "threadId", e.ending, e.problem,
              e.created_at AS "createdAt", b.id AS "jobId", b.outcome
       FROM encodings e JOIN turns t ON t.id = e.turn_id
       LEFT JOIN background_jobs b ON (b.user_id, b.program, b.key) = (e.user_id, $2, e.turn_id::text)
       WHERE e.user_id = $1 AND e.position < $3 ORDER BY e.position DESC LIMIT $4`,
      [userId, ENCODING_PROGRAM, positionBefore(cursor), limit + 1],
    );
    const suggestions = await this.#database.rows<SuggestionRow>(
      `SELECT s.turn_id AS "turnId", s.outcome, s.fact_id AS "factId", s.wording, v.text, v.category
       FROM fact_suggestions s LEFT JOIN LATERAL (
         SELECT text, category FROM fact_versions
         WHERE fact_id = s.fact_id AND s.outcome = 'accepted' ORDER BY position LIMIT 1
       ) v ON true
       WHERE s.turn_id = ANY ($1::uuid[]) ORDER BY s.position`,
      [rows.map(({ turnId }) => turnId)],
    );
    const byTurn = Map.groupBy(suggestions, ({ turnId }) => turnId);
    return pageOf(rows, limit, {
      item: (row) => toEncoding(row, byTurn.get(row.turnId)),
      cursor: (row) => row.position,
    });
  }
}

function toEncoding(row: EncodingRow, suggestions: SuggestionRow[] = []): Encoding {
  const status = statusOf(row);
  const problem = row.problem ?? row.outcome?.error?.message ?? 'It was stopped.';
  return {
    source: sourceOf(row.threadId, row.turnId),
    status,
    jobId: row.jobId,
    problem: status === 'failed' ? problem : null,
    suggestions: suggestions.map(({ turnId: _turnId, wording, ...suggestion }) => ({
      ...suggestion,
      reason: null,
      ...wording,
    })),
    createdAt: row.createdAt.toISOString(),
  };
}

function statusOf({ ending, problem, outcome, jobId }: EncodingRow): Encoding['status'] {
  if (ending) return ending;
  if (problem ?? outcome) return 'failed';
  return jobId ? 'running' : 'waiting';
}
