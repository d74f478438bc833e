import { useCallback, useDeferredValue, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import type { Exchange } from '../../state/exchange.ts';
import type { History } from '../../state/history.ts';
import { STRIDE } from '../../state/read-back.ts';
import { placeOf, type Place } from '../place.ts';
import { boundsOf, rangeAround, rangeAtEnd, rangeBetween } from './range.ts';

/** Enough turns to fill the view. */
const SCREENFUL = 5;

interface ShownTurns {
  shown: Exchange[];
  /** Absent once the first turn is on screen. */
  showEarlier?: () => Promise<void>;
  /** Absent while the last turn is on screen. */
  showLater?: () => void;
  /** Shows only the last turns, since each one on screen slows the drawing of a new answer. */
  showEnd: () => void;
  /** What the address points to, once the turns up to it have been loaded. */
  linked?: Place;
}

/** Puts only a stretch of a thread on screen: its end, or the place that the address names. */
export function useShownTurns(history: History): ShownTurns {
  const { store } = history;
  const { exchanges, earlier } = useStore(store);
  const [range, setRange] = useState(() => rangeAtEnd(exchanges));
  const [sought, setSought] = useState<Place>();
  const [linked, setLinked] = useState<Place>();

  useEffect(() => {
    const read = (): void => setSought(placeOf(location.hash));
    read();
    window.addEventListener('hashchange', read);
    return () => window.removeEventListener('hashchange', read);
  }, []);

  useEffect(() => {
    if (!sought) return undefined;
    let isWanted = true;
    void loadUpTo(history, sought).then((index) => {
      if (!isWanted) return;
      const turns = history.store.getState().exchanges;
      setRange(index < 0 ? rangeAtEnd(turns) : rangeAround(turns, index));
      setLinked(sought);
      setSought(undefined);
      // Or a reload would undo a later choice of branch.
      if (sought.turnId) window.history.replaceState(null, '', location.pathname);
    });
    return () => {
      isWanted = false;
    };
  }, [history, sought]);

  // All the turns that a search passes on its way back would take seconds to draw.
  const [start, end] = boundsOf(exchanges, sought ? rangeAtEnd(exchanges) : range);

  // So would a long branch, or all that came while the tab was hidden.
  const [count, setCount] = useState(end - start);
  if (end - start > count + 2 * STRIDE)
    setRange(rangeBetween(exchanges, start, start + count + STRIDE));
  else if (end - start !== count) setCount(end - start);

  async function showEarlier(): Promise<void> {
    if (start > 0) setRange(rangeBetween(exchanges, start - STRIDE, end));
    else await history.loadEarlier();
  }
  const showLater = (): void => setRange(rangeBetween(exchanges, start, end + STRIDE));
  const showEnd = useCallback(() => setRange(rangeAtEnd(store.getState().exchanges)), [store]);

  // A thread opens with the turns that are in view, and React draws those above them afterwards.
  const hasOpened = useDeferredValue(exchanges.length > 0, false);
  const isOpening = !linked && (!hasOpened || sought !== undefined);

  return {
    shown: exchanges.slice(isOpening ? Math.max(start, end - SCREENFUL) : start, end),
    showEarlier: !isOpening && !sought && (start > 0 || earlier) ? showEarlier : undefined,
    showLater: end < exchanges.length ? showLater : undefined,
    showEnd,
    linked,
  };
}

/** The index of the turn that has the place, or -1. */
async function loadUpTo(history: History, { isIn, turnId }: Place): Promise<number> {
  const find = (): number => history.store.getState().exchanges.findIndex(isIn);
  if (find() < 0) await history.refresh();
  // It may be on another branch. A chat that is being answered keeps its own.
  if (find() < 0 && turnId) await history.switchTo(turnId).catch(() => {});
  // If this fails the chat stays at its end, from where the person can scroll back.
  if (find() < 0) await history.loadEarlier((page) => page.some(isIn)).catch(() => {});
  return find();
}
