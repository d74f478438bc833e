import type { ToolCard } from '../journal/tool-card.ts';
import { allParts, type Transcript } from '../log/transcript.ts';
import type { Hop, HopStatus } from './hop.ts';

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

/** The cards of the hops that a turn made, its plan's steps included. */
export function handoffCardsOf(transcript: Transcript): (ToolCard & { kind: 'handoff' })[] {
  return allParts(transcript).flatMap((part) =>
    part.kind === 'tool' && part.card?.kind === 'handoff' ? [part.card] : [],
  );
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
