import { reportDefinitionSchema, type NewReport } from '@capstan/contracts';
import { expect, it } from 'vitest';
import { definitionProblems } from './definition-problems.ts';

const YEAR = { name: 'year', type: 'integer', default: 2026 } as const;
const QUERY = { name: 'sales', sql: 'SELECT $year' };

function problemsOf(changes: Partial<NewReport>): string[] {
  const rows = [{ panels: [{ type: 'table', query: 'sales' }] }];
  const whole = { title: 'Sales', inputs: [YEAR], queries: [QUERY], rows, ...changes };
  return definitionProblems(reportDefinitionSchema.parse(whole));
}

it('accepts a report whose parts fit', () => {
  expect(problemsOf({})).toEqual([]);
  const sql = `SELECT 'it''s --', E'\\'' AS "it's", $year, 'too' -- it's used`;
  expect(problemsOf({ queries: [{ ...QUERY, sql }] })).toEqual([]);
});

it('refuses an image from the workspace, which a report could not show', () => {
  const withText = (text: string) =>
    problemsOf({ rows: [{ panels: [{ type: 'markdown', text }] }] });
  for (const address of ['chart.png', 'sandbox:/workspace/chart.png', 'data:image/png;base64,AA']) {
    expect(withText(`Sales: ![A chart](${address})`)).toEqual([
      expect.stringContaining(`its image "${address}" would not show`),
    ]);
  }
  expect(withText('![Logo](https://example.com/logo.png), or `![Logo](logo.png)`')).toEqual([]);
});

it.each<[string, Partial<NewReport>]>([
  ['at least one row', { rows: [] }],
  ['rows[0] has no panels', { rows: [{ panels: [] }] }],
  ['its text is empty', { rows: [{ panels: [{ type: 'markdown', text: ' \n' }] }] }],
  [
    'rows[0].panels[0] (table): there is no query named "sale". The queries are: "sales".',
    { rows: [{ panels: [{ type: 'table', query: 'sale' }] }] },
  ],
  ['more than one is named "sales"', { queries: [QUERY, QUERY] }],
  ['more than one is named "year"', { inputs: [YEAR, { ...YEAR, name: 'Year' }] }],
  ['no query uses it', { queries: [{ ...QUERY, sql: 'SELECT $years' }] }],
  ['without quotes', { queries: [{ ...QUERY, sql: "SELECT 1 WHERE 'x' <> '$year'" }] }],
  ['Write $year in a query', { queries: [{ ...QUERY, sql: 'SELECT /* $year */ 1 -- $year' }] }],
  ['its default must be a whole number, not "2026"', { inputs: [{ ...YEAR, default: '2026' }] }],
  ['its default must be a date', { inputs: [{ ...YEAR, type: 'date', default: '2027-02-30' }] }],
  ['its default must be one of 2024, 2025', { inputs: [{ ...YEAR, options: [2024, 2025] }] }],
  ['each option must be a whole number, not 0.5', { inputs: [{ ...YEAR, options: [2026, 0.5] }] }],
])('says: %s', (problem, changes) => {
  expect(problemsOf(changes)).toEqual([expect.stringContaining(problem)]);
});
