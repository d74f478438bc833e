import { expect, it } from 'vitest';
import { writeTables, type Described } from './describe-schema.ts';

function tables(count: number): Described[] {
  const columns = Array.from({ length: 10 }, (_, index) => ({
    name: `column ${index}`,
    type: 'BIGINT',
    about: 'from "1" to "99999"; such as "1", "20", "300"',
  }));
  return Array.from({ length: count }, (_, index) => ({
    name: `table_${index}`,
    about: '',
    columns,
    notes: ['Dates are ambiguous.'],
  }));
}

it('gives up examples first and columns next, and never a table', () => {
  const [few = '', many = '', hundreds = ''] = [2, 40, 400].map((n) => writeTables(tables(n)));
  expect(few).toMatch(/table_1\n {2}"column 0" BIGINT: from "1"/);
  expect(many).toMatch(/table_39 \("column 0" BIGINT.*\n {2}Note: Dates are ambiguous/);
  expect(hundreds).toMatch(/table_399\n\nGive `table`/);
  expect(Math.max(many.length, hundreds.length)).toBeLessThan(12_500);
});
