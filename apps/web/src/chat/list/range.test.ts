import { expect, it } from 'vitest';
import { boundsOf, rangeAround, rangeAtEnd } from './range.ts';

const turns = (from, to, prefix = 'turn') =>
  Array.from({ length: to - from }, (_, index) => ({ turnId: `${prefix}-${from + index}` }));

it('begins with the last turns, and takes in new ones', () => {
  const range = rangeAtEnd(turns(0, 100));
  expect(boundsOf(turns(0, 100), range)).toEqual([80, 100]);
  expect(boundsOf(turns(0, 101), range)).toEqual([80, 101]);
});

it('takes in earlier turns as they are loaded', () => {
  expect(boundsOf(turns(60, 100), rangeAtEnd(turns(80, 100)))).toEqual([0, 40]);
});

it('stays around a turn while others are added', () => {
  expect(boundsOf(turns(0, 200), rangeAround(turns(0, 100), 30))).toEqual([20, 40]);
  expect(boundsOf(turns(0, 200), rangeAround(turns(0, 100), 2))).toEqual([0, 12]);
  expect(boundsOf(turns(0, 101), rangeAround(turns(0, 100), 95))).toEqual([85, 101]);
});

it('keeps its start when its first turn gives way to another branch', () => {
  const switched = [...turns(0, 80), ...turns(80, 83, 'other')];
  expect(boundsOf(switched, rangeAtEnd(turns(0, 100)))).toEqual([80, 83]);
});

it('goes to the end of a branch that left the chain above it', () => {
  expect(boundsOf(turns(0, 70, 'other'), rangeAround(turns(0, 100), 30))).toEqual([50, 70]);
});
