import { isVisibleTo, type Agent } from '@capstan/contracts';
import type { HopEnding, Store, StoredHop } from '@capstan/store';
import type { Asker } from '../asker.ts';
import { hopKey } from '../keys.ts';
import { offerToFit, roomOf } from '../offer-to-fit.ts';
import type { DeliveryPorts } from '../ports.ts';
import { loadConversation } from './conversation.ts';
import { GRANT_REVOKED, ROLE_LOST, refusedAs, UNREACHABLE } from './endings.ts';
import { conversationBriefing, envelopeMessage } from './prompts.ts';

// With the envelope it stays within what the stages of a plan are shown of a request.
const MAX_CONVERSATION_CHARACTERS = 24_000;

/** Admits a hop as a turn in the person's direct thread with its addressee, or ends it. */
export async function deliverHop(
  ports: DeliveryPorts,
  asker: Asker,
  hop: StoredHop,
): Promise<void> {
  const { store } = ports;
  const { caller, payerId, command } = asker;
  const clearance = await clear(store, asker, hop);
  if ('ending' in clearance) return store.hops.end(hop, clearance.ending);

  const { to, ...ask } = hop.ask;
  const [thread, conversation, room] = await Promise.all([
    store.threads.direct(caller.id, to.id),
    loadConversation(store, asker),
    roomOf(store, clearance.addressee, null),
  ]);
  const reception = await offerToFit(
    ports,
    Math.min(room, MAX_CONVERSATION_CHARACTERS),
    (characters) => ({
      caller,
      // Nobody can start another in its place, so it follows its agent's profile instead of keeping one.
      thread: { ...thread, profile: null },
      idempotencyKey: hopKey(hop.id),
      origin: {
        kind: 'hop',
        hopId: hop.id,
        depth: hop.depth,
        askingThreadId: asker.threadId,
        ...ask,
      },
      message: envelopeMessage(hop.ask),
      briefing: conversationBriefing(ask.from, conversation, characters),
      // A turn's clock stands still while it waits for the person, as the hop's has to.
      budget: { seconds: Math.max(1, Math.ceil(hop.secondsLeft)) },
      payerId,
      unattended: command.unattended && { ...command.unattended, skip: [] },
    }),
  );
  if (reception.outcome === 'refused') await store.hops.end(hop, refusedAs(reception.problem));
}

/** Checks the ask against the rights that hold now. One that goes at once has just had its grant read. */
async function clear(
  store: Store,
  { caller, agentId }: Asker,
  { ask, hasWaited }: StoredHop,
): Promise<{ addressee: Agent } | { ending: HopEnding }> {
  if (!caller.permissions.includes('chat')) return { ending: ROLE_LOST };
  const addressee = await store.agents.find(ask.to.id);
  if (!addressee || !isVisibleTo(addressee, caller)) return { ending: UNREACHABLE };
  const isGranted =
    !hasWaited || (await store.agents.find(agentId))?.handsTo.includes(addressee.id);
  return isGranted ? { addressee } : { ending: GRANT_REVOKED };
}
