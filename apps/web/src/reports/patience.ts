const QUERIES_MS = 130_000;

/** For a request that runs queries, which may take longer than the pages usually wait. */
export function whileQueriesRun(): { signal: AbortSignal } {
  return { signal: AbortSignal.timeout(QUERIES_MS) };
}
