import { excerpt } from '../context/cut-text.ts';

// A step states its conclusion last, so the tail gets the larger share.
const HEAD_SHARE = 0.3;

/** Fits texts into `room` together. Short ones stay whole, and the long ones share the rest equally. */
export function shareOut(texts: string[], room: number): string[] {
  const lengths = texts.map(({ length }) => length).toSorted((left, right) => left - right);
  let left = room;
  for (const [index, length] of lengths.entries()) {
    const fair = Math.floor(left / (lengths.length - index));
    if (length > fair) return texts.map((text) => excerpt(text, fair, HEAD_SHARE));
    left -= length;
  }
  return texts;
}
