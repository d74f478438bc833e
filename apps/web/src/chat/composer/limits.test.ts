import { expect, it } from 'vitest';
import { readLimits, usualLimits } from './limits.ts';

const BLANK = { usd: '', tokens: ' ', seconds: '' };
const agent = (usd) => ({ budget: { usd, seconds: 60 } });

it('lowers only what is filled in', () => {
  const usual = usualLimits(agent(null));
  expect(readLimits(BLANK, usual)).toBeUndefined();
  expect(readLimits({ ...BLANK, usd: '500' }, usual)).toEqual({ usd: 500 });
});

it("refuses more than the lower of the agent's limit and the profile's", () => {
  const usual = usualLimits(agent(2), { maxUsd: 0.5 });
  expect(() => readLimits({ ...BLANK, usd: '1' }, usual)).toThrow('lowered, from $0.50');
  expect(() => readLimits({ ...BLANK, seconds: '61' }, usual)).toThrow('lowered, from 60 s');
});
