import type { ToolCard } from '../journal/tool-card.ts';
import { allParts, type Transcript } from '../log/transcript.ts';
import type { Hop, HopStatus } from './hop.ts';
import type { HandoffRefusal } from './message-agent.ts';

export const HOP_STATUS_WORDS: Record<HopStatus, string> = {
  queued: 'Queued',
  running: 'Working',
  waiting: 'Waiting for you',
  answered: 'Answered',
  failed: 'Failed',
  expired: 'Out of time',
  stopped: 'Stopped',
  closed: 'Closed',
};

/** For the person. The model is told more, in words of its own. */
export const HANDOFF_REFUSAL_WORDS: Record<HandoffRefusal, string> = {
  switched_off: 'Handoffs are switched off.',
  unknown_agent: 'You have no agent of that name.',
  ambiguous_agent: 'More than one agent has that name.',
  not_granted: 'An administrator has not allowed this agent to ask that one.',
  too_deep: 'This work has been handed on as often as is allowed.',
  too_many: 'This turn has made as many handoffs as are allowed.',
  follow_up: 'A turn that reports answers cannot hand off again.',
  invalid_arguments: 'The request did not have the form that a handoff needs.',
  unavailable: 'The handoff could not be checked, so it was not made.',
};

/** The cards of the hops that a turn made, its plan's steps included. */
export function handoffCardsOf(transcript: Transcript): (ToolCard & { kind: 'handoff' })[] {
  return allParts(transcript).flatMap((part) =>
    part.kind === 'tool' && part.card?.kind === 'handoff' ? [part.card] : [],
  );
}

/** Whether a turn has run to its end and handed work off, so that its follow-up has the last word. */
export function leadsToFollowUp(transcript: Transcript): boolean {
  const hasEnded = ['completed', 'partial', 'failed'].includes(transcript.status);
  return hasEnded && handoffCardsOf(transcript).length > 0;
}

/** Whether more will come of a hop: its own end, or the turn that reports it. */
export function isAwaited({ endedAt, followUp }: Hop): boolean {
  return endedAt === null || followUp.status === 'pending';
}

/** The agents that were asked, each once, as in "Ada, Ben and Cy". */
export function nameAddressees(hops: Pick<Hop, 'to'>[]): string {
  const names = new Map(hops.map(({ to }) => [to.id, to.name]));
  return new Intl.ListFormat('en-GB').format(names.values());
}
