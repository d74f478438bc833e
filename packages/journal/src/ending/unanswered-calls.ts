import { allParts, type ToolOutcome, type ToolPart, type Transcript } from '@capstan/contracts';
import type { Store } from '@capstan/store';
import { shownOutcome } from '../calls/shown-outcome.ts';

const NEVER_RAN: ToolOutcome = { status: 'refused', text: 'Not run: the turn ended first.' };
const CUT_SHORT: ToolOutcome = {
  status: 'failed',
  text: 'The turn ended before the tool answered.',
};
const UNCERTAIN: ToolOutcome = {
  status: 'unknown',
  text: 'The turn ended while this call was running, so it is unknown whether it took effect.',
};

/** What the journal says of each call that has no result in the log, by the call's id. */
export async function unansweredCalls(
  store: Store,
  jobId: string,
  transcript: Transcript,
): Promise<Map<string, ToolOutcome>> {
  const outcomes = new Map<string, ToolOutcome>();
  for (const part of allParts(transcript)) {
    if (part.kind !== 'tool' || part.result !== undefined) continue;
    outcomes.set(part.id, await outcomeOf(store, jobId, part));
  }
  return outcomes;
}

async function outcomeOf(
  store: Store,
  jobId: string,
  { key, subagent }: ToolPart,
): Promise<ToolOutcome> {
  if (!key) return UNCERTAIN;
  const state = await store.toolCalls.state(jobId, key);
  if (!state && subagent) return CUT_SHORT;
  if (!state || state.status === 'waiting') return NEVER_RAN;
  if (state.status === 'started') return state.effect === 'none' ? CUT_SHORT : UNCERTAIN;
  const row = await store.calls.find(jobId, key);
  return row?.result ? shownOutcome(row.result as ToolOutcome) : UNCERTAIN;
}
