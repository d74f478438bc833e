import { parse } from 'csv-parse/sync';
import { expect, it } from 'vitest';
import { writeSheet, type Cell } from './sheet.ts';

async function read(...batches: Cell[][][]): Promise<string[][]> {
  const pieces = await Array.fromAsync(writeSheet(['a', 'b'], ReadableStream.from(batches)));
  return parse(pieces.join(''), { bom: true });
}

it.each([
  '=1+1',
  '+1',
  '-2+3',
  '@SUM(A1)',
  '\t=1',
  '\r=1',
  ' \n=1',
  '\u200b=1',
  '＝1',
  '007',
  '1/2',
  '1e5',
  'TRUE',
  'SEPT2',
  '1-Mar',
  '#N/A',
])('keeps %j from being taken for a formula or a value', async (text) => {
  expect((await read([[text, 'next']]))[1]).toEqual([`'${text}`, 'next']);
});

it.each([
  'Zoë, "the" first',
  'line\nbreak',
  'a\r=b',
  'a;b',
  '3 pears',
  'a=b',
  'May',
  'Market 2',
  '#1',
])('keeps %j whole in its cell', async (text) => {
  expect((await read([[text, 'next']]))[1]).toEqual([text, 'next']);
});

it('has one heading, and leaves numbers and times as values', async () => {
  expect(await read([], [[-1, null]], [[new Date(0), 'x']])).toEqual([
    ['a', 'b'],
    ['-1', ''],
    ['1970-01-01T00:00:00.000Z', 'x'],
  ]);
});
