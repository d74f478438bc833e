import { text } from 'node:stream/consumers';
import type { SqlValue } from '@capstan/contracts';
import { expect, it } from 'vitest';
import { resultSheet } from './result-sheet.ts';

async function linesOf(type: string, values: SqlValue[], name = 'value'): Promise<string[]> {
  const rows = values.map((value) => [value]);
  const sheet = await text(resultSheet({ columns: [{ name, type }], rows, truncated: false }));
  return sheet.trimStart().split('\r\n').slice(0, -1);
}

it.each<[string, SqlValue, string]>([
  ['VARCHAR', '=1+1', "'=1+1"],
  ['VARCHAR', '-5', "'-5"],
  ['VARCHAR', '007', "'007"],
  ['VARCHAR', '2027-01-31', "'2027-01-31"],
  ['VARCHAR', 'a,"b"', '"a,""b"""'],
  ['DOUBLE', -5.25, '-5.25'],
  ['DOUBLE', '-Infinity', "'-Infinity"],
  ['HUGEINT', '-90071992547409931', '-90071992547409931'],
  ['DECIMAL(38,2)', '12345678901234567.89', '12345678901234567.89'],
  ['DATE', '2027-01-31', '2027-01-31'],
  ['BOOLEAN', false, 'FALSE'],
])('writes the %s %s as %s', async (type, value, written) => {
  expect(await linesOf(type, [value])).toEqual(['value', written]);
});

it('writes the header as text, also when there are no rows', async () => {
  expect(await linesOf('INTEGER', [], '@total')).toEqual(["'@total"]);
});

it('writes every row of a long result once', async () => {
  const numbers = Array.from({ length: 2001 }, (_, index) => index);
  expect(await linesOf('INTEGER', numbers)).toEqual(['value', ...numbers.map(String)]);
});
