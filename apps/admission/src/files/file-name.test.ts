import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { fileName, numbered } from './file-name.ts';

it.each(['Übersicht 2026.xlsx', '売上😀.csv', '.env', '-rf', "it's 100%25; $(x).txt", 'a..b'])(
  'keeps the name %s',
  (name) => {
    expect(fileName(name)).toBe(name);
  },
);

it.each([
  ['../../orders.csv', 'orders.csv'],
  [String.raw`C:\Users\me\orders.csv`, 'orders.csv'],
  ['say %22hi%22.txt', 'say "hi".txt'],
  ['two%0D%0Alines\0.txt', 'two__lines_.txt'],
  ['cafe\u0301.csv', 'caf\u00E9.csv'],
  ['photo\u202Egnp.exe', 'photo_gnp.exe'],
  ['half\uD83D.txt', 'half\uFFFD.txt'],
])('keeps %j as %j', (sent, name) => {
  expect(fileName(sent)).toBe(name);
});

it.each(['', '  ', '.', '..', 'folder/', 'folder/..'])('finds no name in %j', (sent) => {
  expect(fileName(sent)).toBeUndefined();
});

it.each([
  ['orders.csv', 'orders (2).csv'],
  ['README', 'README (2)'],
  ['.env', '.env (2)'],
  [`${'é'.repeat(200)}.csv`, `${'é'.repeat(123)} (2).csv`],
  [`a.${'b'.repeat(300)}`, `a.${'b'.repeat(249)} (2)`],
])('numbers a name before its extension, within 255 bytes (%#)', (name, second) => {
  expect(numbered(name, 2)).toBe(second);
});

it('makes of any text one name that a file system takes, which numbering then changes', async () => {
  const unit = fc.oneof(
    fc.constantFrom('.', '/', '\\', '%0A', '\uD83D', '😀'.repeat(30)),
    fc.string({ unit: 'binary', maxLength: 3 }),
  );
  const samples = await fc.sample(fc.string({ unit }), { seed: 1, numRuns: 2000 });
  const names = samples.flatMap((sent) => fileName(sent) ?? []);
  const isSound = (name: string): boolean =>
    Buffer.byteLength(name) <= 255 && name.isWellFormed() && !/[/\\\p{Cc}]|^\.{0,2}$/u.test(name);

  expect(names.length).toBeGreaterThan(1000);
  expect(names.filter((name) => !isSound(name) || !isSound(numbered(name, 10)))).toEqual([]);
  expect(names.filter((name) => numbered(name, 2) === numbered(name, 3))).toEqual([]);
});
