import { randomUUID } from 'node:crypto';
import type { Exchange, Page, PageQuery, PlanState, ShareLink } from '@capstan/contracts';
import type { Entry } from '@capstan/surfaces';
import { inScope, type Owner } from '../access/owner.ts';
import type { Database } from '../database/database.ts';
import { pageOf, timeCursor, writeTimeCursor } from '../database/paging.ts';
import { isId } from '../database/text.ts';

export interface StoredShare extends Omit<ShareLink, 'url' | 'createdAt'> {
  createdAt: Date;
  ownerId: string;
  /** The names of the thread's owner and of its agent. */
  owner: string;
  agent: string;
}

export type Sharing =
  | { outcome: 'created' | 'existing'; id: string }
  /** `empty`: no turn of the branch has ended. */
  | { outcome: 'empty' | 'retired' };

const SHARES = `
  SELECT s.id, s.thread_id AS "threadId", s.turn_id AS "turnId", t.title, s.created_at AS "createdAt",
         u.id AS "ownerId", u.name AS owner, agent_name(t.agent) AS agent
  FROM shares s JOIN threads t ON t.id = s.thread_id AND NOT t.retired
  JOIN users u ON u.id = t.owner_id AND NOT u.archived`;

export class Shares {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  create(threadId: string): Promise<Sharing> {
    return this.#database.one('SELECT outcome, share_id AS id FROM share_thread($1, $2)', [
      randomUUID(),
      threadId,
    ]);
  }

  /** Anyone's, as far as the reader's key reaches. */
  async find(reader: Owner, id: string): Promise<StoredShare | undefined> {
    if (!isId(id)) return undefined;
    return this.#database.first(`${SHARES} WHERE s.id = $1 AND ${inScope('t.agent', '$2')}`, [
      id,
      reader.scopes?.agents,
    ]);
  }

  /** Newest first. */
  async list(owner: Owner, page: PageQuery, threadId?: string): Promise<Page<StoredShare>> {
    const before = timeCursor(page.cursor);
    const rows = await this.#database.rows<StoredShare>(
      `${SHARES}
       WHERE u.id = $1 AND ${inScope('t.agent', '$2')} AND ($3::uuid IS NULL OR t.id = $3)
         AND ($4::timestamptz IS NULL OR (s.created_at, s.id) < ($4, $5::uuid))
       ORDER BY s.created_at DESC, s.id DESC LIMIT $6`,
      [owner.id, owner.scopes?.agents, threadId, before?.time, before?.id, page.limit + 1],
    );
    return pageOf(rows, page.limit, {
      item: (row) => row,
      cursor: (row) => writeTimeCursor(row.createdAt, row.id),
    });
  }

  /** The branch that a share shows, oldest first. */
  async exchanges({ threadId, turnId }: StoredShare): Promise<Exchange[]> {
    const rows = await this.#database.rows<Exchange & { plan: PlanState | null }>(
      `SELECT message, origin, transcript, plan FROM turns
       WHERE thread_id = $1 AND position = ANY (ARRAY(
         SELECT branch_positions(thread_id, position) FROM turns WHERE id = $2
       ))
       ORDER BY position`,
      [threadId, turnId],
    );
    return rows.map(({ plan, transcript, ...asked }) => ({
      ...asked,
      transcript: plan ? { ...transcript, plan } : transcript,
    }));
  }

  async surfaceEntries({ id }: StoredShare): Promise<Entry[]> {
    const sql = 'SELECT surface_entries AS entries FROM shares WHERE id = $1';
    return (await this.#database.first<{ entries: Entry[] }>(sql, [id]))?.entries ?? [];
  }

  revoke({ id, ownerId }: StoredShare): Promise<void> {
    return this.#database.call('revoke_share', [id, ownerId]);
  }
}
