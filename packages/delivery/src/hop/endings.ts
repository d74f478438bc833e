import { excerpt, turnText, type Problem, type Transcript } from '@capstan/contracts';
import { sinceTools, withoutClosingWords } from '@capstan/journal';
import { FAILURE_CODES } from '@capstan/models';
import type { HopEnding } from '@capstan/store';

// Every reason is written here and chosen by a code, so that no error's own text travels back.

const MAX_ANSWER_CHARACTERS = 100_000;

export const QUEUED_TOO_LONG: HopEnding = {
  state: 'expired',
  reason: 'Its deadline passed before the agent was free to begin.',
};
export const CLOSED: HopEnding = { state: 'closed', reason: 'Handoffs were switched off.' };
export const UNREACHABLE = failed('The agent is no longer available to you.');
export const GRANT_REVOKED = failed('The grant to ask this agent was withdrawn while it waited.');
export const ROLE_LOST = failed('Your role no longer lets agents work for you.');
const STOPPED: HopEnding = {
  state: 'stopped',
  reason: 'It was stopped before the agent answered.',
};

const OUT_OF_TIME = 'The agent ran out of time.';
const CAUSES = new Map([
  ['out_of_time', OUT_OF_TIME],
  ['too_late', OUT_OF_TIME],
  ['out_of_budget', 'The budget ran out.'],
  ['spend_cap', 'A spend cap was reached.'],
  ['too_large', "It was too long for the agent's model."],
  ['empty_answer', 'The agent gave an empty answer.'],
  ...Object.values(FAILURE_CODES).map((code) => [code, "The agent's model failed."] as const),
]);

/** For a hop that admission would not take. */
export function refusedAs({ code }: Problem): HopEnding {
  if (code === 'unknown_agent' || code === 'forbidden') return UNREACHABLE;
  return failed(CAUSES.get(code) ?? 'The agent has no model that it can use.');
}

/** What became of a hop, from the turn that was to answer it. Undefined is one that was deleted. */
export function endingOf(transcript: Transcript | undefined): HopEnding {
  if (!transcript || transcript.status === 'cancelled') return STOPPED;
  const parts = withoutClosingWords(transcript.parts);
  const answer = excerpt(turnText({ parts }).trim(), MAX_ANSWER_CHARACTERS) || null;
  if (transcript.status === 'completed') return { state: 'answered', reason: null, answer };

  const reason = CAUSES.get(causeOf(transcript)) ?? 'The agent could not finish.';
  const hasConcluded = /\S/.test(turnText({ parts: sinceTools(parts) }));
  if (transcript.status === 'partial' && hasConcluded) return { state: 'answered', reason, answer };
  return { state: reason === OUT_OF_TIME ? 'expired' : 'failed', reason, answer };
}

function causeOf({ error, parts }: Transcript): string {
  return error?.code ?? parts.findLast((part) => part.kind === 'notice')?.code ?? '';
}

function failed(reason: string): HopEnding {
  return { state: 'failed', reason };
}
