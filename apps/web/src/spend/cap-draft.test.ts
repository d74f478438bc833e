import type { SpendCap } from '@capstan/client';
import { expect, it } from 'vitest';
import { draftOf, editedCap, personOptions } from './cap-draft.ts';

const cap: SpendCap = { name: 'frozen', user: 'c3', usd: 0, per: 'day' };

it('saves an untouched cap as it was, also one of $0', () => {
  expect(editedCap([cap], cap, draftOf(cap))).toEqual(cap);
});

it('asks for a limit', () => {
  expect(() => editedCap([], undefined, draftOf())).toThrow('Give a limit');
});

it('keeps a limit that someone lowered while the form was open', () => {
  const opened = { ...cap, usd: 100 };
  const edited = { ...draftOf(opened), tokens: '500' };
  expect(editedCap([cap], opened, edited)).toEqual({ ...cap, tokens: 500 });
});

it('neither brings back a removed cap nor replaces one with a new one', () => {
  expect(() => editedCap([], cap, draftOf(cap))).toThrow('removed');
  expect(() => editedCap([cap], undefined, draftOf(cap))).toThrow('already a cap');
});

it('tells namesakes apart, and keeps the capped person though they are archived', () => {
  const users = [
    { id: 'a1', name: 'Intern', archived: false },
    { id: 'b2', name: 'Intern', archived: false },
    { id: 'c3', name: 'Leaver', archived: true },
  ];
  const options = personOptions(users, {
    cap,
    userName: 'Leaver',
    agentName: null,
    allowances: [],
  });
  expect(options.slice(2).map(({ label }) => label)).toEqual([
    'Intern (a1)',
    'Intern (b2)',
    'Leaver',
  ]);
});
