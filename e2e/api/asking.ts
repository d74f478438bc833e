import { allParts, MESSAGE_AGENT } from '@capstan/contracts';
import type { ScriptedReply } from '@capstan/testkit';
import type { Settled, World } from './world.ts';

/** A reply that calls `message_agent` once for each of these arguments. */
export function asking(...asks: unknown[]): ScriptedReply {
  return { calls: asks.map((args) => ({ name: MESSAGE_AGENT, args })) };
}

/** What came of each of a turn's calls, by its card: `asked`, `repeated` or the reason for a refusal. */
export function verdictsOf({ transcript }: Pick<Settled, 'transcript'>): string[] {
  return allParts(transcript).flatMap((part) => {
    const card = part.kind === 'tool' ? part.card : undefined;
    if (card?.kind === 'handoff') return card.repeated ? 'repeated' : 'asked';
    return card?.kind === 'handoff_refused' ? card.reason : [];
  });
}

/** What the audit trail has of a turn's calls of `message_agent`, oldest first. */
export async function auditedAsks({ stack }: World, turnId: string): Promise<string[]> {
  const { items } = await stack.admin.audit.list({ turnId, subject: MESSAGE_AGENT });
  return items
    .map(({ action, outcome }) => (outcome ? `${action}: ${outcome}` : action))
    .toReversed();
}
