import { expect, it } from 'vitest';
import { withUserIds } from './capped-users.ts';

const USERS = [
  { id: 'a1', name: 'Intern', archived: true },
  { id: 'b2', name: 'Intern', archived: false },
  { id: 'c3', name: 'Leaver', archived: true },
  { id: 'd4', name: 'Bot', archived: false },
  { id: 'e5', name: 'Bot', archived: false },
  { id: 'f6', name: 'a1', archived: false },
];

const idOf = (user?: string) =>
  withUserIds([{ name: 'cap', user, usd: 1, per: 'day' }], USERS)[0]!.user;

it.each([
  [undefined, undefined],
  ['*', '*'],
  ['a1', 'a1'],
  ['D4', 'd4'],
  ['Intern', 'b2'],
  ['Leaver', 'c3'],
])('takes the user %s for %s', (given, id) => {
  expect(idOf(given)).toBe(id);
});

it('refuses a name that is nobody’s, or that of two users', () => {
  expect(() => idOf('intern')).toThrow('unknown user "intern"');
  expect(() => idOf('Bot')).toThrow('2 users: give an id');
});
