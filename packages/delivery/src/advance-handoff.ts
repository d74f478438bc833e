import { hasEnded, type StoredHop } from '@capstan/store';
import { loadAsker, type Asker } from './asker.ts';
import { followUp } from './follow-up/follow-up.ts';
import { deliverHop } from './hop/deliver-hop.ts';
import { CLOSED, endingOf, QUEUED_TOO_LONG } from './hop/endings.ts';
import type { DeliveryPorts } from './ports.ts';

/**
 * Does what can be done now for a turn's hops and their follow-up. Each write is conditional or has
 * a key, so this may be cut short, repeated, or run by several processes at once.
 */
export async function advanceHandoff(ports: DeliveryPorts, askingTurnId: string): Promise<void> {
  const { store, handoffsAreOn, stopper } = ports;
  let step = await store.handoffs.step(askingTurnId, handoffsAreOn);
  if (step === 'stop') return stopper.stop(askingTurnId);
  const asker = step && (await loadAsker(store, askingTurnId));
  if (!asker) return;

  if (step === 'move_hops') {
    const hops = await store.hops.ofTurn(askingTurnId);
    await Promise.all(hops.map((hop) => moveHop(ports, asker, hop)));
    step = await store.handoffs.step(askingTurnId, handoffsAreOn);
  }
  if (step === 'follow_up') await followUp(ports, asker);
}

async function moveHop(ports: DeliveryPorts, asker: Asker, hop: StoredHop): Promise<void> {
  const { hops } = ports.store;
  if (hop.step === 'settle') return hops.end(hop, endingOf(await hops.answeringTranscript(hop.id)));
  if (!ports.handoffsAreOn) return closeHop(ports, hop);
  if (hop.step === 'expire') return hops.end(hop, QUEUED_TOO_LONG);
  if (hop.step === 'deliver') return deliverHop(ports, asker, hop);
}

async function closeHop({ store, stopper }: DeliveryPorts, hop: StoredHop): Promise<void> {
  if (hasEnded(hop)) return;
  // The turn goes first: once the hop has ended, nothing would come back to it.
  if (hop.turnId) await stopper.stop(hop.turnId);
  await store.hops.end(hop, CLOSED);
}
