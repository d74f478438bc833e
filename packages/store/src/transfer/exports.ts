import type { Thread, Transcript, TurnOrigin, TurnStatus } from '@capstan/contracts';
import type { SetValues } from '@capstan/surfaces';
import { inScope, type Owner } from '../access/owner.ts';
import type { Database } from '../database/database.ts';
import { IS_LISTED, THREAD_COLUMNS, toThread, type ThreadRow } from '../threads/thread-row.ts';

export interface TreeTurn {
  id: string;
  /** The turn before it on its branch. */
  parentId: string | null;
  isHead: boolean;
  createdAt: Date;
  status: TurnStatus;
  message: string;
  origin: TurnOrigin | null;
  /** Null until a leg has ended. */
  transcript: Transcript | null;
  /** What the person set on surfaces while it was the head. */
  settings: SetValues[];
}

export class Exports {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** All that is in a person's list or archive, read at one moment, since using a thread moves it. */
  async threads(owner: Owner): Promise<Thread[]> {
    const rows = await this.#database.rows<ThreadRow>(
      `SELECT ${THREAD_COLUMNS} FROM threads t
       WHERE t.owner_id = $1 AND ${IS_LISTED} AND ${inScope('t.agent', '$2')}
       ORDER BY t.updated_at DESC, t.id DESC`,
      [owner.id, owner.scopes?.agents],
    );
    return rows.map(toThread);
  }

  async folderName({ folderId }: Thread): Promise<string | undefined> {
    if (!folderId) return undefined;
    const sql = 'SELECT name FROM folders WHERE id = $1';
    return (await this.#database.first<{ name: string }>(sql, [folderId]))?.name;
  }

  /** The turns of every branch, oldest first. */
  turns(threadId: string): Promise<TreeTurn[]> {
    return this.#database.rows(
      `SELECT t.id, before.id AS "parentId", t.position = (SELECT head_position($1)) AS "isHead",
              j.created_at AS "createdAt", j.status, t.message, t.origin, t.transcript,
              (SELECT coalesce(json_agg(entry ORDER BY position), '[]') FROM surface_entries
               WHERE turn_id = t.id AND call_key IS NULL) AS settings
       FROM turns t JOIN jobs j ON j.id = t.id
       LEFT JOIN turns before ON before.thread_id = $1 AND before.position = position_before(t.position, t.follows)
       WHERE t.thread_id = $1 ORDER BY t.position`,
      [threadId],
    );
  }
}
