import type { SavedQueryConfig } from '@capstan/client';
import { expect, it } from 'vitest';
import { draftOf, entryOf } from './query-draft.ts';

const PLAIN = { name: 'p', description: '', optional: false };

it('saves an untouched query as it was, with defaults that look empty', () => {
  const query: SavedQueryConfig = {
    name: 'top',
    description: 'The top',
    sql: 'SELECT 1',
    teams: ['sales'],
    parameters: [
      { ...PLAIN, type: 'text', default: '' },
      { ...PLAIN, type: 'text', default: '007' },
      { ...PLAIN, type: 'integer', default: 0 },
      { ...PLAIN, type: 'boolean', default: false },
      { ...PLAIN, type: 'date', default: '2027-01-31' },
      { ...PLAIN, type: 'number', optional: true },
    ],
  };
  expect(entryOf(draftOf(query))).toEqual(query);
});

it('never guesses at a default that is not of its type', () => {
  const { parameters } = entryOf({
    ...draftOf(undefined),
    parameters: [
      { ...PLAIN, type: 'number', default: '1,5' },
      { ...PLAIN, type: 'boolean', default: 'no' },
    ],
  });
  expect(parameters.map((parameter) => parameter.default)).toEqual(['1,5', 'no']);
});
