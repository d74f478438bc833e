/** Splits a journal key into the step that it belongs to, if any, and the rest. */
export function splitKey(key: string): { stepId?: string; rest: string } {
  const [, stepId, rest = key] = /^step\/([^/]+)\/(.+)$/.exec(key) ?? [];
  return { stepId, rest };
}
