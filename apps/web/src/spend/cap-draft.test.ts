import type { SpendCap } from '@capstan/client';
import { expect, it } from 'vitest';
import { capOf, draftOf, personOptions } from './cap-draft.ts';

const cap: SpendCap = { name: 'frozen', user: 'c3', usd: 0, per: 'day' };

it('saves an untouched cap as it was, also one of $0', () => {
  expect(capOf(draftOf(cap))).toEqual(cap);
});

it('asks for a limit', () => {
  expect(() => capOf(draftOf())).toThrow('Give a limit');
});

it('tells namesakes apart, and keeps the capped person though they are archived', () => {
  const users = [
    { id: 'a1', name: 'Intern', archived: false },
    { id: 'b2', name: 'Intern', archived: false },
    { id: 'c3', name: 'Leaver', archived: true },
  ];
  const options = personOptions(users, { cap, userName: 'Leaver', allowances: [] });
  expect(options.slice(2).map(({ label }) => label)).toEqual([
    'Intern (a1)',
    'Intern (b2)',
    'Leaver',
  ]);
});
