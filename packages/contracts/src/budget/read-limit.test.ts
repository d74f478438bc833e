import { expect, it } from 'vitest';
import { readLimit } from './read-limit.ts';

it.each([
  ['usd', ' $0.50 ', 0.5],
  ['usd', '.05', 0.05],
  ['tokens', '20,000', 20_000],
  ['seconds', '90 s', 90],
] as const)('reads %s from "%s"', (unit, text, amount) => {
  expect(readLimit(unit, text)).toEqual({ amount });
});

it.each([
  ['usd', '0,500'],
  ['usd', '-1'],
  ['usd', '0'],
  ['usd', '0x10'],
  ['tokens', '20.000'],
  ['tokens', '0,500'],
  ['seconds', '5m'],
  ['seconds', '99999999'],
] as const)('does not guess at %s in "%s"', (unit, text) => {
  expect(readLimit(unit, text)).toHaveProperty('problem');
});
