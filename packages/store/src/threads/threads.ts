import { hash, randomUUID } from 'node:crypto';
import {
  FILES_KEY,
  type Page,
  type Protocol,
  type Thread,
  type ThreadChange,
} from '@capstan/contracts';
import { inScope, type Owner } from '../access/owner.ts';
import type { Database } from '../database/database.ts';
import { pageOf } from '../database/paging.ts';
import { isId, storableText } from '../database/text.ts';
import { cursorOf, listing, NEWEST_FIRST, type ThreadFilter } from './listing.ts';
import { IS_LISTED, THREAD_COLUMNS, toThread, type ThreadRow } from './thread-row.ts';

/** How a protocol's client names one of its own threads. Any text is an id. */
export interface ClientThread {
  agentId: string;
  protocol: Protocol;
  clientId: string;
  /** The id names one call, and not a conversation. Such a thread is not listed. */
  isStateless?: boolean;
}

export class Threads {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  async create(ownerId: string, agentId: string, { temporary = false } = {}): Promise<Thread> {
    const row = await this.#database.one<ThreadRow>(
      `INSERT INTO threads AS t (id, owner_id, agent, temporary) VALUES ($1, $2, $3, $4)
       RETURNING ${THREAD_COLUMNS}`,
      [randomUUID(), ownerId, agentId, temporary],
    );
    return toThread(row);
  }

  /** A person's one direct thread with an agent, which is made if there is none. */
  async direct(ownerId: string, agentId: string): Promise<Thread> {
    const row = await this.#database.one<ThreadRow>(
      `INSERT INTO threads AS t (id, owner_id, agent, kind) VALUES ($1, $2, $3, 'direct')
       ON CONFLICT (owner_id, agent) WHERE kind = 'direct' AND NOT retired DO UPDATE SET title = t.title
       RETURNING ${THREAD_COLUMNS}`,
      [randomUUID(), ownerId, agentId],
    );
    return toThread(row);
  }

  /** The thread that a client means, which is made if there is none. */
  async ofClient(ownerId: string, named: ClientThread): Promise<Thread> {
    const { agentId, protocol, clientId, isStateless } = named;
    const row = await this.#database.one<ThreadRow>(
      `INSERT INTO threads AS t (id, owner_id, agent, protocol, client_id, client_key)
       VALUES ($1, $2, $3, $4, $5, $6)
       ON CONFLICT (client_key) WHERE client_key IS NOT NULL AND NOT retired DO UPDATE SET title = t.title
       RETURNING ${THREAD_COLUMNS}`,
      [
        randomUUID(),
        ownerId,
        agentId,
        protocol,
        isStateless ? null : JSON.stringify(clientId),
        clientKey(ownerId, named),
      ],
    );
    return toThread(row);
  }

  async findOfClient(ownerId: string, named: ClientThread): Promise<Thread | undefined> {
    const row = await this.#database.first<ThreadRow>(
      `SELECT ${THREAD_COLUMNS} FROM threads t WHERE t.client_key = $1 AND NOT t.retired`,
      [clientKey(ownerId, named)],
    );
    return row && toThread(row);
  }

  /** Also finds a thread that is being deleted, so that its owner can be told or try again. */
  async find(owner: Owner, id: string): Promise<Thread | undefined> {
    if (!isId(id)) return undefined;
    const row = await this.#database.first<ThreadRow>(
      `SELECT ${THREAD_COLUMNS} FROM threads t WHERE t.id = $1 AND t.owner_id = $2 AND ${inScope('t.agent', '$3')}`,
      [id, owner.id, owner.scopes?.agents],
    );
    return row && toThread(row);
  }

  async list(owner: Owner, query: ThreadFilter): Promise<Page<Thread>> {
    const { where, values } = listing(owner, { ...query, archived: query.archived ?? false });
    const rows = await this.#database.rowsPlannedAnew<ThreadRow>(
      `SELECT ${THREAD_COLUMNS} FROM threads t WHERE ${where} ${NEWEST_FIRST}`,
      values,
    );
    return pageOf(rows, query.limit, { item: toThread, cursor: cursorOf });
  }

  /** Leaves the thread's place in the list, and so its age, as it is. */
  async change(id: string, change: ThreadChange): Promise<Thread | 'not_listed' | 'no_folder'> {
    const { title, pinned, archived, folderId } = change;
    const row = await this.#database.first<ThreadRow>(
      `UPDATE threads t
       SET title = coalesce($2, title), pinned = coalesce($3, pinned), archived = coalesce($4, archived),
           folder_id = CASE WHEN $5 THEN $6::uuid ELSE folder_id END
       WHERE id = $1 AND ${IS_LISTED}
         AND ($6::uuid IS NULL OR EXISTS (SELECT FROM folders WHERE id = $6 AND owner_id = t.owner_id FOR KEY SHARE))
       RETURNING ${THREAD_COLUMNS}`,
      [id, title && storableText(title), pinned, archived, folderId !== undefined, folderId],
    );
    if (row) return toThread(row);
    const listed = await this.#database.first(
      `SELECT FROM threads t WHERE id = $1 AND ${IS_LISTED}`,
      [id],
    );
    return listed ? 'no_folder' : 'not_listed';
  }

  /** Makes the chat `copyId`, with the thread's history and files, unless it still has work to do. */
  copy(id: string, copyId: string): Promise<'copied' | 'busy' | 'retired'> {
    return this.#database.call('copy_thread', [id, copyId, FILES_KEY]);
  }

  /** Reading a temporary chat counts as using it. */
  async markRead(id: string): Promise<void> {
    await this.#database.rows(
      `UPDATE threads
       SET unread = false, answer_unread = false, updated_at = CASE WHEN temporary THEN now() ELSE updated_at END
       WHERE id = $1 AND (unread OR answer_unread OR temporary) AND NOT retired`,
      [id],
    );
  }

  /** Closes a thread to new turns, and returns the id of the one that is still live, if any. */
  async retire(id: string): Promise<string | undefined> {
    await this.#database.rows(
      'UPDATE threads SET retired = true, updated_at = now() WHERE id = $1',
      [id],
    );
    // A statement of its own, so that it sees a turn whose admission the update had to wait for.
    const live = await this.#database.first<{ id: string }>(
      'SELECT id FROM jobs WHERE thread_id = $1 AND ended_at IS NULL',
      [id],
    );
    return live?.id;
  }

  /** Removes a retired thread. Returns false while one of its turns is live. */
  erase(id: string): Promise<boolean> {
    return this.#database.call('erase_thread', [id]);
  }

  /** Threads whose deletion began a while ago and was cut short. */
  async halfDeleted(limit: number): Promise<string[]> {
    const rows = await this.#database.rows<{ id: string }>(
      `SELECT id FROM threads WHERE retired AND updated_at < now() - interval '10 seconds' LIMIT $1`,
      [limit],
    );
    return rows.map((row) => row.id);
  }
}

function clientKey(ownerId: string, named: ClientThread): string {
  const { agentId, protocol, clientId, isStateless = false } = named;
  return hash('sha256', JSON.stringify([ownerId, agentId, protocol, isStateless, clientId]));
}
