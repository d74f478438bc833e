import type { Page, SearchMatch, Thread } from '@capstan/contracts';
import type { Owner } from '../access/owner.ts';
import type { Database } from '../database/database.ts';
import { pageOf } from '../database/paging.ts';
import { cursorOf, listing, NEWEST_FIRST, type ThreadFilter } from '../threads/listing.ts';
import { THREAD_COLUMNS, toThread, type ThreadRow } from '../threads/thread-row.ts';
import { toTsquery, type Term } from './lexemes.ts';

/** A thread, and the passage of it that has the most terms. */
export interface Hit extends Pick<SearchMatch, 'part' | 'turnId' | 'onCurrentBranch'> {
  thread: Thread;
  text: string;
}

type HitRow = ThreadRow & Omit<Hit, 'thread'>;

/** How many threads are quickly looked into, one by one. */
const FEW = 3000;
const MOST_PROBES = 6;

export class ThreadSearch {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /**
   * The threads that have every term, newest first. If a term is rare, only its threads are looked at.
   * If all are common, the newest threads mostly fill a page, and otherwise the index tells in which
   * the terms meet. The planner cannot tell which it is.
   */
  async find(owner: Owner, terms: Term[], filter: ThreadFilter): Promise<Page<Hit>> {
    // A longer term is likelier to be rare.
    const queries = terms
      .map((term) => toTsquery(owner.id, term))
      .toSorted((one, other) => other.length - one.length);
    const rare = await this.#database.call<string[] | null>('threads_with_rare_term', [
      queries.slice(0, MOST_PROBES),
      FEW,
    ]);
    let rows = await this.#among(rare, queries, owner, filter);
    if (!rare && rows.length <= filter.limit) {
      const met = await this.#database.call<string[]>('threads_where_terms_meet', [queries, FEW]);
      rows = await this.#among(met, queries, owner, filter);
    }
    return pageOf(rows, filter.limit, {
      item: ({ part, turnId, onCurrentBranch, text, ...row }) => ({
        thread: toThread(row),
        part,
        turnId,
        onCurrentBranch,
        text,
      }),
      cursor: cursorOf,
    });
  }

  /** Looks into the newest few of the candidates, or of all threads, until it has a page. */
  #among(
    candidates: string[] | null,
    queries: string[],
    owner: Owner,
    filter: ThreadFilter,
  ): Promise<HitRow[]> {
    const { where, values } = listing(owner, filter);
    return this.#database.rowsPlannedAnew(
      `SELECT ${THREAD_COLUMNS}, best.* FROM (
         SELECT * FROM (
           SELECT * FROM threads t WHERE ${where} AND ($10::uuid[] IS NULL OR t.id = ANY ($10))
           ORDER BY t.updated_at DESC, t.id DESC LIMIT ${FEW}
         ) t
         WHERE has_terms(t.id, $9) ${NEWEST_FIRST}
       ) t, LATERAL (
         SELECT p.part, nullif(p.source_id, t.id) AS "turnId", p.text,
                u.id IS NULL OR u.position IN (SELECT branch_positions(t.id)) AS "onCurrentBranch"
         FROM passages p LEFT JOIN turns u ON u.id = p.source_id WHERE p.thread_id = t.id
         ORDER BY (SELECT count(*) FROM unnest($9::tsquery[]) AS term WHERE p.words @@ term) DESC,
                  "onCurrentBranch" DESC, u.position DESC NULLS LAST, p.position
         LIMIT 1
       ) best
       ${NEWEST_FIRST}`,
      [...values, queries, candidates],
    );
  }
}
