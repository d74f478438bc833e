import { EMPTY_TRANSCRIPT, type Exchange } from '@capstan/contracts';
import { expect, it } from 'vitest';
import { historyOf } from './recent-history.ts';

const LOADED = 100;

const exchanges = Array.from({ length: 1000 }, (_, n): Exchange => ({
  message: `Question ${n}`,
  transcript: { ...EMPTY_TRANSCRIPT, status: 'cancelled' },
}));

it('seldom moves the start of a history, though that of what is loaded moves with every turn', () => {
  const starts = new Set<number>();
  for (let first = 0; first + LOADED <= exchanges.length; first++) {
    const { turns, skipped = 0 } = historyOf(exchanges.slice(first, first + LOADED), first);
    expect(turns[0]?.messages[0]?.text).toBe(`Question ${skipped}`);
    expect(skipped + turns.length).toBe(first + LOADED);
    expect(turns.length).toBeGreaterThanOrEqual(LOADED / 2);
    starts.add(skipped);
  }
  expect(starts.size).toBeLessThan(32);
});
