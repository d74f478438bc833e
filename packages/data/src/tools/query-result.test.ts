import { expect, it } from 'vitest';
import { toolResultOf } from './query-result.ts';

const columnsNamed = (...names: string[]) => names.map((name) => ({ name, type: 'VARCHAR' }));

it('keeps the order of columns, whatever their names', () => {
  const columns = columnsNamed('region', '2027', '__proto__');
  const { text } = toolResultOf({ columns, rows: [['a\0"', null, '']], truncated: false });
  expect(text).toContain(String.raw`"rows":[{"region":"a\u0000\"","2027":null,"__proto__":""}]`);
  expect(JSON.parse(text)).not.toHaveProperty('note');
});

it('cuts a result that long names would blow up, and says so', () => {
  const rows = Array.from({ length: 10_000 }, () => ['x']);
  const result = { columns: columnsNamed('n'.repeat(90_000)), rows, truncated: false };
  const { text, card } = toolResultOf(result);
  expect(JSON.parse(text)).toMatchObject({ note: expect.stringContaining('first 93 rows') });
  expect(JSON.stringify(card).length).toBeLessThan(1000);
});
