import type { Agent } from '@capstan/contracts';
import { contextWindowOf } from '@capstan/models';
import type { Store } from '@capstan/store';
import type { DeliveryPorts, Offer, Reception } from './ports.ts';

// The later ones are for text that is dense in tokens, and for long instructions.
const SHARES = [1, 1 / 4, 1 / 16];

/**
 * How many characters an agent can be shown of what others said. One for each token of its window is
 * about a quarter of that window, which leaves room for its tools and its work.
 */
export async function roomOf(
  store: Store,
  agent: Agent | undefined,
  keptProfile: string | null,
): Promise<number> {
  return contextWindowOf(await store.catalogue.read(), agent, { kept: keptProfile });
}

/** Offers a message that quotes up to `room` characters, and shorter ones while it is too large. */
export async function offerToFit(
  { admitter }: DeliveryPorts,
  room: number,
  offerFor: (room: number) => Offer,
): Promise<Reception> {
  for (const share of SHARES) {
    const reception = await admitter.offer(offerFor(Math.floor(room * share)));
    if (reception.outcome !== 'refused' || reception.problem.code !== 'too_large') return reception;
  }
  return admitter.offer(offerFor(0));
}
