export interface Shortcut {
  title: string;
  /** A letter or sign in lower case, or the name of a key. */
  key: string;
  /** With ⌘ on Apple's devices, and Ctrl on others. */
  mod?: true;
  shift?: true;
}

export const SHORTCUTS = {
  palette: { title: 'Search chats and commands', key: 'k', mod: true },
  newChat: { title: 'New chat', key: 'o', mod: true, shift: true },
  focusMessage: { title: 'Go to the message box', key: 'Escape', shift: true },
  stop: { title: 'Stop the answer', key: '.', mod: true },
  copyAnswer: { title: 'Copy the last answer', key: 'c', mod: true, shift: true },
  help: { title: 'Keyboard shortcuts', key: '/', mod: true },
} satisfies Record<string, Shortcut>;

type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'shiftKey' | 'altKey'>;

export function isPressed(shortcut: Shortcut, press: KeyPress, onApple = isApple()): boolean {
  const [mod, other] = onApple ? [press.metaKey, press.ctrlKey] : [press.ctrlKey, press.metaKey];
  if (mod !== Boolean(shortcut.mod) || other || press.altKey) return false;
  // Many layouts need Shift for a sign.
  const isSign = !/^[a-z]/i.test(shortcut.key);
  if (!isSign && press.shiftKey !== Boolean(shortcut.shift)) return false;
  return keyOf(press) === shortcut.key.toLowerCase();
}

/** On a layout for another script, a letter counts as the Latin one at its place. */
function keyOf({ key, code }: KeyPress): string {
  const isOtherScript = /^\P{ASCII}$/u.test(key) && code.startsWith('Key');
  return (isOtherScript ? code.slice('Key'.length) : key).toLowerCase();
}

export function keysOf({ key, mod, shift }: Omit<Shortcut, 'title'>): string[] {
  const name = key.length === 1 ? key.toUpperCase() : key.replace('Escape', 'Esc');
  return [...(mod ? [isApple() ? '⌘' : 'Ctrl'] : []), ...(shift ? ['Shift'] : []), name];
}

function isApple(): boolean {
  return /Mac|iPhone|iPad/.test(navigator.userAgent);
}
