import type {
  CadencePreview,
  InboxNote,
  Message,
  NewSchedule,
  Page,
  PreviewRequest,
  Schedule,
  ScheduleChange,
  ScheduleDraft,
  ScheduleRun,
} from '@capstan/contracts';
import type { PageOptions } from './paging.ts';
import { newIdempotencyKey } from './send.ts';
import { path, type Transport } from './transport.ts';

export type {
  Cadence,
  CadencePreview,
  InboxNote,
  NewSchedule,
  PreviewRequest,
  RunStatus,
  Schedule,
  ScheduleChange,
  ScheduleDraft,
  ScheduleRun,
} from '@capstan/contracts';

export class Schedules {
  readonly #http: Transport;

  constructor(http: Transport) {
    this.#http = http;
  }

  /** The caller's own. `all` lists everyone's, and needs the permission `schedules.read`. */
  list(options?: { all?: boolean } & PageOptions): Promise<Page<Schedule>> {
    return this.#http.list('/schedules', options);
  }

  get(id: string): Promise<Schedule> {
    return this.#http.json('GET', path`/schedules/${id}`);
  }

  create(schedule: NewSchedule): Promise<Schedule> {
    return this.#http.json('POST', '/schedules', { body: schedule });
  }

  update(id: string, change: ScheduleChange): Promise<Schedule> {
    return this.#http.json('PATCH', path`/schedules/${id}`, { body: change });
  }

  /** Also stops its run, and deletes the records of all its runs. */
  delete(id: string): Promise<void> {
    return this.#http.json('DELETE', path`/schedules/${id}`);
  }

  /** The next times at which a cadence would fire. */
  preview(request: PreviewRequest): Promise<CadencePreview> {
    return this.#http.json('POST', '/schedule-previews', { body: request });
  }

  /** What a schedule that repeats a finished chat would be. Nothing is stored. */
  draftFrom(threadId: string): Promise<ScheduleDraft> {
    return this.#http.json('GET', path`/threads/${threadId}/schedule-draft`);
  }

  /** The same key gives the same run. */
  runNow(id: string, idempotencyKey = newIdempotencyKey()): Promise<ScheduleRun> {
    const headers = { 'idempotency-key': idempotencyKey };
    return this.#http.json('POST', path`/schedules/${id}/runs`, { headers });
  }

  /** Newest first. */
  listRuns(id: string, page?: PageOptions): Promise<Page<ScheduleRun>> {
    return this.#http.list(path`/schedules/${id}/runs`, page);
  }

  getRun(id: string, runId: string): Promise<ScheduleRun> {
    return this.#http.json('GET', path`/schedules/${id}/runs/${runId}`);
  }

  /** A run's record. Unlike its thread, it is also open to the permission `schedules.read`. */
  listRunMessages(id: string, runId: string, page?: PageOptions): Promise<Page<Message>> {
    return this.#http.list(path`/schedules/${id}/runs/${runId}/messages`, page);
  }

  /** The results of the caller's runs, and word of schedules that were paused. Newest first. */
  listNotes(options?: { unread?: boolean } & PageOptions): Promise<Page<InboxNote>> {
    return this.#http.list('/inbox/notes', options);
  }

  markNoteRead(noteId: string): Promise<void> {
    return this.#http.json('POST', path`/inbox/notes/${noteId}/read`);
  }

  /** All of the caller's notes, or those about one run. */
  markNotesRead(which: { runId?: string } = {}): Promise<void> {
    return this.#http.json('POST', '/inbox/notes/read', { body: which });
  }
}
