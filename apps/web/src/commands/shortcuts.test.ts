import { expect, it } from 'vitest';
import { isPressed, SHORTCUTS } from './shortcuts.ts';

const NOTHING = { code: '', ctrlKey: false, metaKey: false, shiftKey: false, altKey: false };

it.each([
  ['Ctrl+K', { key: 'k', ctrlKey: true }, false, ['palette']],
  ['⌘K on a Mac', { key: 'k', metaKey: true }, true, ['palette']],
  ["a Mac's Ctrl+K, which cuts a line", { key: 'k', ctrlKey: true }, true, []],
  ['Ctrl+K with Caps Lock', { key: 'K', ctrlKey: true }, false, ['palette']],
  ['Ctrl+K in Cyrillic', { key: 'л', code: 'KeyK', ctrlKey: true }, false, ['palette']],
  ["Dvorak's Ctrl+T", { key: 't', code: 'KeyK', ctrlKey: true }, false, []],
  ['AltGr+K', { key: 'k', ctrlKey: true, altKey: true }, false, []],
  ['a German Ctrl+/', { key: '/', code: 'Digit7', ctrlKey: true, shiftKey: true }, false, ['help']],
  ['Ctrl+C', { key: 'c', ctrlKey: true }, false, []],
  ['Escape', { key: 'Escape' }, false, []],
  ['Shift+Escape', { key: 'Escape', shiftKey: true }, false, ['focusMessage']],
])('takes %s for what it is', (_, press, onApple, meant) => {
  const names = Object.keys(SHORTCUTS);
  expect(
    names.filter((name) => isPressed(SHORTCUTS[name], { ...NOTHING, ...press }, onApple)),
  ).toEqual(meant);
});
