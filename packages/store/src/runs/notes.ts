import {
  FAILURES_BEFORE_PAUSE,
  type InboxNote,
  type NoteQuery,
  type Page,
} from '@capstan/contracts';
import type { Database } from '../database/database.ts';
import { pageOf, positionBefore } from '../database/paging.ts';
import { isId } from '../database/text.ts';
import { RUN_COLUMNS, toRun, type RunRow } from './run-row.ts';

interface NoteRow extends RunRow {
  note: Pick<InboxNote, 'id' | 'kind' | 'unread'>;
  position: string;
  notedAt: Date;
}

const NOTES = `
  SELECT json_build_object('id', n.id, 'kind', n.kind, 'unread', n.unread) AS note,
         n.position, n.created_at AS "notedAt", ${RUN_COLUMNS}
  FROM inbox_notes n JOIN schedule_runs r ON r.id = n.run_id`;

/** What people's inboxes say about their runs. `end_run` writes it. */
export class Notes {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  async find(id: string): Promise<InboxNote | undefined> {
    const row = await this.#database.first<NoteRow>(`${NOTES} WHERE n.id = $1`, [id]);
    return row && toNote(row, await this.#scheduleNames([row]));
  }

  /** Newest first. */
  async list(userId: string, { cursor, limit, unread }: NoteQuery): Promise<Page<InboxNote>> {
    const rows = await this.#database.rows<NoteRow>(
      `${NOTES} WHERE n.user_id = $1 AND n.position < $2 AND ($4::boolean IS NULL OR n.unread = $4)
       ORDER BY n.position DESC LIMIT $3`,
      [userId, positionBefore(cursor), limit + 1, unread],
    );
    const names = await this.#scheduleNames(rows);
    return pageOf(rows, limit, {
      item: (row) => toNote(row, names),
      cursor: (row) => row.position,
    });
  }

  /** Undefined if the user has no such note. */
  async markRead(userId: string, id: string): Promise<Pick<InboxNote, 'id'> | undefined> {
    if (!isId(id)) return undefined;
    return this.#database.first(
      'UPDATE inbox_notes SET unread = false WHERE id = $1 AND user_id = $2 RETURNING id',
      [id, userId],
    );
  }

  /** All of the user's, or those about one run. */
  async markAllRead(userId: string, runId?: string): Promise<void> {
    await this.#database.rows(
      `UPDATE inbox_notes SET unread = false
       WHERE user_id = $1 AND unread AND ($2::uuid IS NULL OR run_id = $2)`,
      [userId, runId],
    );
  }

  // A definition holds a whole prompt, so it is read once and not with every note.
  async #scheduleNames(notes: NoteRow[]): Promise<Map<string, string>> {
    if (notes.length === 0) return new Map();
    const rows = await this.#database.rows<{ id: string; definition: { name: string } }>(
      'SELECT id, definition FROM schedules WHERE id = ANY ($1)',
      [notes.map(({ scheduleId }) => scheduleId)],
    );
    return new Map(rows.map(({ id, definition }) => [id, definition.name]));
  }
}

function toNote(
  { note, position: _position, notedAt, ...run }: NoteRow,
  names: Map<string, string>,
): InboxNote {
  const schedule = { id: run.scheduleId, name: names.get(run.scheduleId) ?? '' };
  const shared = { ...note, schedule, createdAt: notedAt.toISOString() };
  if (note.kind === 'result') return { ...shared, kind: 'result', run: toRun(run) };
  const reason = `It failed ${FAILURES_BEFORE_PAUSE} times in a row. The last time: ${run.reason}`;
  return { ...shared, kind: 'paused', reason };
}
