import type { ModelMessage } from '../journal/model.ts';

/** A thread's earlier turns, as a model would be shown them. */
export interface History {
  /** Oldest first. Each has whole exchanges, so any may be left out. */
  turns: { messages: ModelMessage[] }[];
  /** How many turns came before these, and were too old to be loaded. */
  skipped?: number;
}
