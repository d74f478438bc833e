import type { ScheduleRun } from '@capstan/contracts';

export interface RunRow extends Omit<ScheduleRun, 'dueAt' | 'createdAt' | 'endedAt' | 'excerpt'> {
  excerpt: string | null;
  dueAt: Date;
  createdAt: Date;
  endedAt: Date | null;
}

/** Whether `jobs j` is the first turn of `schedule_runs r`, or follows from it. */
export const IN_RUN = '(j.id = r.job_id OR j.payer_id = r.job_id)';

/** Selects a `RunRow` from `schedule_runs r`. */
export const RUN_COLUMNS = `
  r.id, r.schedule_id AS "scheduleId", r.trigger, r.due_at AS "dueAt", r.reason, r.excerpt,
  r.refused_tools AS "refusedTools", r.thread_id AS "threadId",
  CASE WHEN r.thread_id IS NOT NULL THEN r.job_id END AS "turnId",
  r.created_at AS "createdAt", r.ended_at AS "endedAt",
  coalesce(
    r.status, (SELECT 'paused' FROM jobs j WHERE ${IN_RUN} AND j.status = 'paused' LIMIT 1), 'running'
  ) AS status,
  (SELECT json_build_object(
     'usd', sum(j.spent_usd), 'tokens', sum(j.spent_tokens), 'estimated', bool_or(j.estimated),
     'estimatedUsd', sum(j.estimated_usd), 'unpriced', bool_or(j.unpriced)
   ) FROM jobs j WHERE ${IN_RUN} HAVING count(*) > 0) AS spend`;

export function toRun({ excerpt, dueAt, createdAt, endedAt, ...row }: RunRow): ScheduleRun {
  return {
    ...row,
    excerpt: excerpt ?? '',
    dueAt: dueAt.toISOString(),
    createdAt: createdAt.toISOString(),
    endedAt: endedAt?.toISOString() ?? null,
  };
}
