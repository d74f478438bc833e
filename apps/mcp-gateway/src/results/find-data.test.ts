import { expect, it } from 'vitest';
import { findData } from './find-data.ts';

const ROWS = Array.from({ length: 50 }, (_, id) => ({ id, name: `Row: {${id}}` }));
const JSON_ROWS = JSON.stringify(ROWS);
const linesOf = (separator: string): string[] => [
  ['id', 'name'].join(separator),
  ...ROWS.map(({ id }) => [id, `"a${separator} ""b""\nc"`].join(separator)),
];

it.each([
  ['alone', JSON_ROWS, ''],
  ['printed over many lines', JSON.stringify(ROWS, null, 2), ''],
  ['after a sentence', `Found [50] rows: ${JSON_ROWS}`, 'Found [50] rows:'],
  ['in a code fence', `\`\`\`json\n${JSON_ROWS}\n\`\`\``, '```json\n```'],
  ['in a resource', `[resource: crm://rows]\n${JSON_ROWS}`, '[resource: crm://rows]'],
  ['before an image', `${JSON_ROWS}\n[image 1: image/png]`, '[image 1: image/png]'],
  ['one a line', ROWS.map((row) => JSON.stringify(row)).join('\r\n'), ''],
  ['one a block', ROWS.map((row) => JSON.stringify(row, null, 2)).join('\n'), ''],
])('finds JSON rows %s', (_, text, around) => {
  const data = findData(text);
  expect(data).toMatchObject({ ending: 'json', around });
  expect(JSON.parse(data!.content)).toEqual(ROWS);
});

it('takes the structured content of a result whose blocks repeat it row by row', () => {
  const blocks = ROWS.map((row) => JSON.stringify(row, null, 2)).join('\n');
  const structured = JSON.stringify({ result: ROWS });
  expect(findData(`${blocks}\n${structured}`)).toEqual({
    ending: 'json',
    content: structured,
    around: blocks,
  });
});

it('keeps every digit of a number', () => {
  const text = '{"id":12345678901234567890123}\n{"id":1.10}';
  expect(findData(text)?.content).toBe('[{"id":12345678901234567890123},\n{"id":1.10}]');
});

it.each([
  [',', 'csv'],
  [';', 'csv'],
  ['\t', 'tsv'],
  ['|', 'psv'],
])('finds rows separated by %j, apart from the words around them', (separator, ending) => {
  const content = `${linesOf(separator).join('\n')}\n`;
  expect(findData(`Your export\n\n${content}50 rows`)).toEqual({
    ending,
    content,
    around: 'Your export\n50 rows',
  });
});

it('finds the whole of a Markdown table whose cells hold commas', () => {
  const content = `| id | sum |\n|:--|--:|\n${ROWS.map(({ id }) => `| ${id} | 1,200.5 |\n`).join('')}`;
  expect(findData(`Sums\n${content}`)).toEqual({ ending: 'psv', content, around: 'Sums' });
});

it('finds no data in prose, or in a log that quotes a little JSON', () => {
  const prose = ROWS.map(({ id }) => `Then ${'one, '.repeat(id % 5)}and all.`).join('\n');
  expect(findData(prose)).toBeUndefined();
  expect(findData(`${prose}\n{"ok":true}`)).toBeUndefined();
});
