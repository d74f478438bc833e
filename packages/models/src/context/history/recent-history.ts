import type { Exchange, History, ProfileSnapshot } from '@capstan/contracts';
import { ASSUMED_ROOM } from '../fit/fit-prompt.ts';
import { historyTurns } from './history.ts';

// Up to half of what is loaded is let go again, and the rest should still fill the window twice.
const BYTES_A_TOKEN = 12;
const LEAST_BYTES = 256 * 1024;

/** How much of a thread's end is worth loading for a turn with this profile. */
export function historyBytes({ models, stages }: ProfileSnapshot): number {
  const window = models[stages.direct.model]?.contextWindow ?? ASSUMED_ROOM;
  return Math.max(window * BYTES_A_TOKEN, LEAST_BYTES);
}

/**
 * The history for the newest turns of a thread, before which `skipped` others came. Chunks are
 * measured from its start, so that must not move with every turn, as the start of what is loaded does.
 * It is the turn with the roundest number, in binary, of the older half.
 */
export function historyOf(exchanges: Exchange[], skipped: number): History {
  const last = skipped + Math.floor(exchanges.length / 2);
  let start = skipped;
  for (let unit = 2; start > 0 && Math.ceil(skipped / unit) * unit <= last; unit *= 2) {
    start = Math.ceil(skipped / unit) * unit;
  }
  return { turns: historyTurns(exchanges).slice(start - skipped), skipped: start };
}
