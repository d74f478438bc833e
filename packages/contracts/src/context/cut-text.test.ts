import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { titleOf } from '../http/threads.ts';
import { clip, excerpt } from './cut-text.ts';

const text = fc.string({ unit: fc.constantFrom('a', 'é', '😀'), maxLength: 40, size: 'max' });
const limit = fc.integer({ min: 1, max: 60 });

it('keeps both ends of a long text, splits no character, and counts what is missing', async () => {
  await fc.assert(
    fc.property(text, limit, (whole, max) => {
      const shown = excerpt(whole, max);
      const [head = '', missing = 0, tail = ''] = shown.split(/\n\[… (\d+) characters cut …\]\n/);
      expect(shown === whole).toBe(whole.length <= max);
      expect(shown.isWellFormed() && whole.startsWith(head) && whole.endsWith(tail)).toBe(true);
      expect(head.length + tail.length).toBeLessThanOrEqual(max);
      expect(head.length + Number(missing) + tail.length).toBe(whole.length);
    }),
    { seed: 12 },
  );
});

it('ends a clipped text with an ellipsis, within its limit', async () => {
  await fc.assert(
    fc.property(text, limit, (whole, max) => {
      const shown = clip(whole, max);
      expect(shown.endsWith('…')).toBe(whole.length > max);
      expect(shown.isWellFormed() && whole.startsWith(shown.replace('…', ''))).toBe(true);
      expect(shown.length).toBeLessThanOrEqual(max);
    }),
    { seed: 12 },
  );
});

it('marks a title as cut even where what was kept is short', () => {
  expect(titleOf(`Hello${' '.repeat(5000)}world`)).toBe('Hello …');
});
