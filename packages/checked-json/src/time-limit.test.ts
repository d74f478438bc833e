import { expect, it } from 'vitest';
import { withinTimeLimit } from './time-limit.ts';

it('ends work that keeps the processor busy', () => {
  expect(() => withinTimeLimit(() => /^(a+)+$/.test(`${'a'.repeat(60)}!`))).toThrow('too long');
});

it('tries work again that only had to wait', () => {
  let tries = 0;
  const work = () => {
    if (++tries === 1) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
    return 'done';
  };
  expect(withinTimeLimit(work)).toBe('done');
});
