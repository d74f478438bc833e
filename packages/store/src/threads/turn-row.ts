import type { Turn } from '@capstan/contracts';

export interface TurnRow extends Pick<Turn, 'id' | 'threadId' | 'status' | 'spend'> {
  createdAt: Date;
  endedAt: Date | null;
}

/** Selects a `TurnRow` from `jobs j`. */
export const TURN_COLUMNS = `
  j.id, j.thread_id AS "threadId", j.status, j.created_at AS "createdAt", j.ended_at AS "endedAt",
  json_build_object(
    'usd', j.spent_usd, 'tokens', j.spent_tokens, 'estimated', j.estimated,
    'estimatedUsd', j.estimated_usd, 'unpriced', j.unpriced
  ) AS spend`;

export function toTurn({ id, threadId, status, spend, createdAt, endedAt }: TurnRow): Turn {
  return {
    id,
    threadId,
    status,
    spend,
    createdAt: createdAt.toISOString(),
    endedAt: endedAt?.toISOString() ?? null,
  };
}
