/** The step and the try that a journal key belongs to, where it belongs to one. */
export function readKey(key: string): { stepId?: string; tryNumber?: string } {
  const [, stepId, tryNumber] = /^step\/([^/]+)\/(?:try\/(\d+)\/)?/.exec(key) ?? [];
  return { stepId, tryNumber };
}
