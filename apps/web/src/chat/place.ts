import { handoffCardsOf } from '@capstan/client';
import type { Exchange } from '../state/exchange.ts';

const HASH = /^#(hop|turn)-([\da-f-]+)$/;

/** A place in a thread, as the end of an address names it. */
export interface Place {
  /** Finds its element. That is marked by an attribute, since a plan can show one hop twice. */
  selector: string;
  isIn: (exchange: Exchange) => boolean;
  /** If the address names a turn. */
  turnId?: string;
}

export function hopHash(hopId: string): string {
  return `#hop-${hopId}`;
}

/** Empty without a turn, as for a search's match in a title. */
export function turnHash(turnId?: string | null): string {
  return turnId ? `#turn-${turnId}` : '';
}

export function placeOf(hash: string): Place | undefined {
  const [, kind, id] = HASH.exec(hash) ?? [];
  if (!id) return undefined;
  return {
    selector: `[data-${kind}="${id}"]`,
    isIn: (exchange) => (kind === 'turn' ? exchange.turnId === id : hasHop(exchange, id)),
    turnId: kind === 'turn' ? id : undefined,
  };
}

function hasHop({ origin, transcript }: Exchange, id: string): boolean {
  if (origin?.kind === 'hop' && origin.hopId === id) return true;
  return handoffCardsOf(transcript).some(({ hopId }) => hopId === id);
}
