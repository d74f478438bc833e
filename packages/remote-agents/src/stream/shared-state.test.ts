import { expect, it } from 'vitest';
import { SharedState } from './shared-state.ts';

function changed(...delta: unknown[]): SharedState {
  const state = new SharedState({ items: ['a'] });
  state.change({ type: 'STATE_DELTA', delta });
  return state;
}

it('follows changes', () => {
  const { value } = changed(
    { op: 'add', path: '/items/-', value: 'b' },
    { op: 'copy', from: '/items', path: '/kept' },
  );
  expect(value).toEqual({ items: ['a', 'b'], kept: ['a', 'b'] });
});

it.each<[string, unknown[]]>([
  ['does not apply', [{ op: 'add', path: '/no/such/place', value: 1 }]],
  ['is no operation', [null]],
  ['reaches for a prototype', [{ op: 'add', path: '/__proto__/tainted', value: 1 }]],
  ['reaches for what objects inherit', [{ op: 'add', path: '/toString/tainted', value: 1 }]],
  ['moves what objects inherit', [{ op: 'move', from: '/valueOf/name', path: '/x' }]],
  ['makes it too large', [{ op: 'add', path: '/big', value: 'x'.repeat(1_000_000) }]],
  [
    'doubles it again and again',
    Array.from({ length: 60 }, (_, n) => ({ op: 'copy', from: '', path: `/${n}` })),
  ],
  [
    'nests it too deeply',
    [{ op: 'add', path: '/deep', value: JSON.parse('['.repeat(50_000) + ']'.repeat(50_000)) }],
  ],
])('is lost to a change that %s, until the next snapshot', (_, delta) => {
  const state = changed(...delta);
  expect(state.value).toBeUndefined();

  state.change({ type: 'STATE_SNAPSHOT', snapshot: { fresh: true } });
  expect(state.value).toEqual({ fresh: true });
});
