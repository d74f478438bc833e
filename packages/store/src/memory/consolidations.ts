import {
  CONSOLIDATE,
  CONSOLIDATE_DRY,
  CONSOLIDATION_PASSES,
  type Consolidation,
  type ConsolidationPass,
  type Decision,
  type Page,
  type PageQuery,
} from '@capstan/contracts';
import type { Database } from '../database/database.ts';
import { pageOf, timeCursor, writeTimeCursor } from '../database/paging.ts';
import { isId } from '../database/text.ts';
import { JOB_COLUMNS, toJob, type JobRow } from '../jobs/background-jobs.ts';
import { fenceArguments, type Barrier, type Fence } from '../jobs/fence.ts';
import { factWriteValues, type FactWrite } from './facts.ts';

/** What the key of a nightly run begins with. */
export const NIGHTLY_KEY = 'nightly/';

export interface DecidedPass extends Pick<
  ConsolidationPass,
  'name' | 'factsBefore' | 'factsAfter' | 'problem'
> {
  userId: string;
  /** Of the memory that it was decided on. */
  revision: number;
  dryRun: boolean;
  /** It leaves nothing for a nightly run to do. */
  settles: boolean;
  decisions: Decision[];
  changes: FactWrite[];
}

interface ConsolidationRow extends JobRow {
  key: string;
  passes: ConsolidationPass[];
}

const SELECT_CONSOLIDATIONS = `
  SELECT ${JOB_COLUMNS}, b.key, (
    SELECT coalesce(json_agg(json_build_object(
      'name', c.name, 'accepted', counted.accepted, 'refused', counted.refused,
      'factsBefore', c.facts_before, 'factsAfter', c.facts_after,
      'snapshotBefore', c.snapshot_before, 'snapshotAfter', c.snapshot_after, 'problem', c.problem
    ) ORDER BY c.position), '[]')
    FROM consolidation_passes c, LATERAL (
      SELECT count(*) - count(refusal) AS accepted, count(refusal) AS refused
      FROM memory_proposals WHERE (job_id, pass_name) = (c.job_id, c.name)
    ) counted
    WHERE c.job_id = j.id
  ) AS passes
  FROM background_jobs b JOIN jobs j ON j.id = b.id
  WHERE b.user_id = $1 AND b.program IN ('${CONSOLIDATE}', '${CONSOLIDATE_DRY}')`;

export class Consolidations {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /**
   * Stores a pass once, and journals its `changes` under the key. `moved` means that
   * the facts have changed, so it must be decided again.
   */
  commitPass(
    fence: Fence,
    key: string,
    pass: DecidedPass,
  ): Promise<'finished' | 'moved' | Barrier> {
    const { userId, problem, decisions, changes, ...plain } = pass;
    const proposals = decisions.map(({ kind, by, refusal, block, category, madeId, facts }) => ({
      kind,
      by,
      refusal,
      block,
      category,
      madeId,
      factIds: facts.map(({ id }) => id),
      versionIds: facts.map(({ versionId }) => versionId),
    }));
    return this.#database.call('commit_pass', [
      ...fenceArguments(fence),
      key,
      userId,
      JSON.stringify({ ...plain, proposals }),
      problem && JSON.stringify(problem),
      decisions.map(({ reason, text }) => JSON.stringify({ reason, text })),
      ...factWriteValues(changes),
      JSON.stringify({ changes }),
    ]);
  }

  async find(userId: string, id: string): Promise<Consolidation | undefined> {
    if (!isId(id)) return undefined;
    const row = await this.#database.first<ConsolidationRow>(
      `${SELECT_CONSOLIDATIONS} AND b.id = $2`,
      [userId, id],
    );
    return row && toConsolidation(row);
  }

  /** Removes a person's runs that ended more than `days` ago, with their proposals, and snapshots as old. */
  async expire(userId: string, days: number): Promise<void> {
    await this.#database.call('expire_consolidations', [
      userId,
      days,
      [CONSOLIDATE, CONSOLIDATE_DRY],
    ]);
  }

  /** Newest first. */
  async list(userId: string, { cursor, limit }: PageQuery): Promise<Page<Consolidation>> {
    const before = timeCursor(cursor);
    const rows = await this.#database.rows<ConsolidationRow>(
      `${SELECT_CONSOLIDATIONS} AND ($2::timestamptz IS NULL OR (j.created_at, j.id) < ($2, $3::uuid))
       ORDER BY j.created_at DESC, j.id DESC LIMIT $4`,
      [userId, before?.time, before?.id, limit + 1],
    );
    return pageOf(rows, limit, {
      item: toConsolidation,
      cursor: (row) => writeTimeCursor(row.createdAt, row.id),
    });
  }
}

function toConsolidation(row: ConsolidationRow): Consolidation {
  const { program, result: _none, ...job } = toJob(row);
  const { key, passes } = row;
  return {
    ...job,
    dryRun: program === CONSOLIDATE_DRY,
    trigger: key.startsWith(NIGHTLY_KEY) ? 'nightly' : 'manual',
    currentPass: job.status === 'running' ? (CONSOLIDATION_PASSES[passes.length] ?? null) : null,
    passes,
  };
}
