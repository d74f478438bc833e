/** How full a thread's context is. */
export interface ContextUse {
  /** An estimate of what the next request holds before its new message. */
  tokens: number;
  /** How many tokens a request can hold before its history is compacted. Null if that is not known. */
  capacity: number | null;
  /** How many of the oldest turns the model is no longer shown whole. */
  compactedTurns: number;
}
