import { STRIDE } from '../../state/read-back.ts';

type Turns = readonly { turnId: string }[];

/**
 * The turns that are on screen. It names the turn before them and not their first, so that it holds
 * when one of them gives way to another branch, and grows when earlier turns are loaded.
 */
export interface Range {
  afterId?: string;
  /** Absent if it reaches the end, whatever turns are added. */
  lastId?: string;
}

export function rangeBetween(turns: Turns, start: number, end: number): Range {
  const lastId = end < turns.length ? turns[end - 1]?.turnId : undefined;
  return { afterId: turns[start - 1]?.turnId, lastId };
}

export function rangeAtEnd(turns: Turns): Range {
  return rangeBetween(turns, turns.length - STRIDE, turns.length);
}

export function rangeAround(turns: Turns, index: number): Range {
  return rangeBetween(turns, index - STRIDE / 2, index + STRIDE / 2);
}

/** The arguments for `slice`. If the turn before the range has left the chain, it is the last turns. */
export function boundsOf(turns: Turns, { afterId, lastId }: Range): [start: number, end: number] {
  const behind = (id?: string): number => turns.findLastIndex(({ turnId }) => turnId === id) + 1;
  const start = afterId ? behind(afterId) || Math.max(turns.length - STRIDE, 0) : 0;
  return [start, (lastId && behind(lastId)) || turns.length];
}
