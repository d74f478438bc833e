import { reworded, withDetails, type ToolOutcome } from '@capstan/contracts';

export const UNKNOWN_OUTCOME =
  'The outcome of this call is unknown: it may or may not have taken effect. ' +
  'Do not repeat the call; check what happened first.';

const REUSED =
  'An earlier try of this step made the same call, and it took effect, so it was not run again. ' +
  'This is the earlier result.';

export function failed(text: string): ToolOutcome {
  return { status: 'failed', text };
}

export function unknown(cause: string): ToolOutcome {
  return { status: 'unknown', text: `${UNKNOWN_OUTCOME} ${cause}` };
}

export function reused(earlier: ToolOutcome): ToolOutcome {
  return { ...reworded(earlier, (text) => withDetails(REUSED, text)), reused: true };
}
