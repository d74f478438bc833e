import { sum } from '../count/count-tokens.ts';

/**
 * How many items to leave out from the start, so that the rest takes at most `room`. Cuts fall only
 * where the running total crosses a multiple of `chunk`. Adding items moves none of those places, so
 * a growing list keeps its start until a whole chunk has to go.
 */
export function firstKept(sizes: number[], room: number, chunk: number): number {
  const excess = sum(sizes) - room;
  if (excess <= 0) return 0;
  const step = Math.max(chunk, 1);
  let before = 0;
  for (const [index, size] of sizes.entries()) {
    const isBorder = Math.floor((before + size) / step) > Math.floor(before / step);
    if (isBorder && before >= excess) return index;
    before += size;
  }
  return sizes.length;
}
