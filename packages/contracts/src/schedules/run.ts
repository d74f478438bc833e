import { z } from 'zod';
import { pageQuerySchema } from '../http/common.ts';
import type { Spend } from '../http/turns.ts';
import type { TurnStatus } from '../log/transcript.ts';

/** `skipped` found the run before it still going. `failed` includes a run that could not begin. */
export type RunStatus = TurnStatus | 'skipped';

export interface ScheduleRun {
  id: string;
  scheduleId: string;
  trigger: 'schedule' | 'manual';
  dueAt: string;
  status: RunStatus;
  /** Why it was skipped, failed or was cut short, in words for its owner. */
  reason: string | null;
  /** The tools whose calls were refused because nobody was there to approve them. */
  refusedTools: string[];
  /** The beginning of its answer. */
  excerpt: string;
  /** Null if it never began. */
  threadId: string | null;
  turnId: string | null;
  spend: Spend | null;
  createdAt: string;
  endedAt: string | null;
}

export interface RunEnding extends Pick<ScheduleRun, 'reason' | 'refusedTools' | 'excerpt'> {
  status: Exclude<TurnStatus, 'running' | 'paused'>;
}

/** Something in a person's inbox that needs no answer. */
export type InboxNote = {
  id: string;
  schedule: { id: string; name: string };
  unread: boolean;
  createdAt: string;
} & ({ kind: 'result'; run: ScheduleRun } | { kind: 'paused'; reason: string });

export const noteQuerySchema = pageQuerySchema.extend({ unread: z.stringbool().optional() });
export type NoteQuery = z.output<typeof noteQuerySchema>;

/** Without a run's id, it means all of a person's notes. */
export const noteSelectionSchema = z.strictObject({ runId: z.uuid().optional() }).prefault({});
export type NoteSelection = z.output<typeof noteSelectionSchema>;
