import { useCallback, useLayoutEffect, useRef, useState, type RefObject } from 'react';

// Scroll positions are fractional, so "at the end" needs a little room.
const ROUNDING_PX = 1;
const NEAR_END_PX = 40;
const OPENERS = '[aria-expanded=false], [data-reveals]';

interface FollowScroll {
  viewportRef: RefObject<HTMLDivElement | null>;
  contentRef: RefObject<HTMLDivElement | null>;
  following: boolean;
  /** Jumps to the end and follows from there. */
  follow: () => void;
  /** Jumps to an element and stays there. */
  reveal: (element: Element) => void;
}

/** Keeps the end of growing content in view until the reader scrolls up, and again on return. */
export function useFollowScroll(): FollowScroll {
  const viewportRef = useRef<HTMLDivElement>(null);
  const contentRef = useRef<HTMLDivElement>(null);
  const position = useRef({ following: true, top: 0 });
  const [following, setFollowing] = useState(true);

  const settle = useCallback((shouldFollow: boolean) => {
    const viewport = viewportRef.current;
    if (!viewport) return;
    if (shouldFollow) viewport.scrollTop = viewport.scrollHeight;
    position.current = { following: shouldFollow, top: viewport.scrollTop };
    setFollowing(shouldFollow);
  }, []);

  useLayoutEffect(() => {
    const viewport = viewportRef.current;
    const content = contentRef.current;
    if (!viewport || !content) return undefined;

    const update = (): void => {
      const distance = viewport.scrollHeight - viewport.clientHeight - viewport.scrollTop;
      const moved = viewport.scrollTop - position.current.top;
      const returned = moved > 0 && distance <= NEAR_END_PX;
      const stayed = position.current.following && moved >= 0;
      settle(stayed || returned || distance < ROUNDING_PX);
    };
    // Someone who opens a row wants to read it, not to be carried past it.
    const holdForOpenedRow = ({ target }: MouseEvent): void => {
      const opens = target instanceof Element && target.closest(OPENERS);
      if (opens) position.current.following = false;
    };

    const resizes = new ResizeObserver(update);
    resizes.observe(viewport);
    resizes.observe(content);
    viewport.addEventListener('scroll', update);
    viewport.addEventListener('click', holdForOpenedRow);
    return () => {
      resizes.disconnect();
      viewport.removeEventListener('scroll', update);
      viewport.removeEventListener('click', holdForOpenedRow);
    };
  }, [settle]);

  const follow = useCallback(() => settle(true), [settle]);
  const reveal = useCallback(
    (element: Element) => {
      element.scrollIntoView({ block: 'start' });
      settle(false);
    },
    [settle],
  );
  return { viewportRef, contentRef, following, follow, reveal };
}
