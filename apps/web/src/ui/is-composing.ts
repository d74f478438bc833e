import type { KeyboardEvent } from 'react';

// Safari ends a composition before the Enter that confirms it, which then has only this mark.
const IME_KEY_CODE = 229;

/** Whether the key belongs to an input method. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.nativeEvent.isComposing || event.keyCode === IME_KEY_CODE;
}
