import type { Thread } from '@capstan/contracts';

export interface ThreadRow extends Omit<Thread, 'createdAt' | 'updatedAt'> {
  createdAt: Date;
  updatedAt: Date;
}

const STATUS = `
  coalesce((
    SELECT (
      SELECT CASE bool_and(kind = 'client_tool') WHEN true THEN 'awaiting_caller' WHEN false THEN 'waiting' ELSE 'running' END
      FROM interrupts WHERE job_id = live.id AND status = 'open' AND NOT detached
    )
    FROM jobs live WHERE thread_id = t.id AND ended_at IS NULL
  ), 'idle')`;

/** Selects a `ThreadRow` from `threads t`. */
export const THREAD_COLUMNS = `
  t.id, t.kind, agent_name(t.agent) AS agent, t.agent AS "agentId", t.unread, t.answer_unread AS "answerUnread",
  t.protocol, t.client_id AS "clientId", t.temporary, t.pinned, t.archived, t.folder_id AS "folderId",
  t.title, t.profile, t.reasoning, t.created_at AS "createdAt", t.updated_at AS "updatedAt",
  (SELECT id FROM jobs WHERE thread_id = t.id AND ended_at IS NULL) AS "activeTurnId", ${STATUS} AS status,
  (SELECT id FROM turns WHERE thread_id = t.id AND position <= coalesce(t.head, 2147483647)
   ORDER BY position DESC LIMIT 1) AS "headTurnId"`;

/** Whether `threads t` belongs in its owner's list, or in its archive. */
export const IS_LISTED = `(
  NOT t.retired AND NOT t.temporary AND (t.kind = 'chat' OR (t.kind = 'direct' AND t.title <> ''))
  AND (t.protocol IS NULL OR (t.client_id IS NOT NULL AND t.title <> ''))
)`;

export function toThread(row: ThreadRow): Thread {
  return { ...row, createdAt: row.createdAt.toISOString(), updatedAt: row.updatedAt.toISOString() };
}
