import type { KeyboardEvent } from 'react';

/** A touch keyboard has no Shift+Enter, so there Enter makes the new line. */
export function sendsText(event: KeyboardEvent): boolean {
  const newLine = event.shiftKey || (isTouchScreen() && !event.metaKey && !event.ctrlKey);
  return event.key === 'Enter' && !newLine;
}

export function isTouchScreen(): boolean {
  return matchMedia('(pointer: coarse)').matches;
}
