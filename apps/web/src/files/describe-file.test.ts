import { expect, it } from 'vitest';
import { describeFile } from './describe-file.ts';

const table = { rows: 1200, columns: [{}] };

it.each([
  [0, undefined, '0 bytes'],
  [1536, { kind: 'tables', tables: [table] }, '1,200 rows × 1 column · 1.5 kB'],
  [100 * 2 ** 20, { kind: 'tables', tables: [table, table] }, '2 tables · 100 MB'],
  [2 ** 30, { kind: 'document', pages: 3, characters: 0 }, '3 pages, no text · 1 GB'],
  [1, { kind: 'unreadable' }, 'Not readable · 1 byte'],
])('describes %i bytes read as %j', (size, reading, words) => {
  expect(describeFile({ size }, reading)).toBe(words);
});
