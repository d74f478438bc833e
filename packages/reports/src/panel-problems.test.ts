import type { DataPanel, QueryResult, SqlValue } from '@capstan/contracts';
import { expect, it } from 'vitest';
import { panelProblems } from './panel-problems.ts';

const query = 'q';
const TABLE: DataPanel = { type: 'table', query };
const COUNT: DataPanel = { type: 'count', query, value: 'total' };
const BAR: DataPanel = { type: 'bar', query, x: 'region', y: ['total'] };
const LINE: DataPanel = { ...BAR, type: 'line' };
const PIE: DataPanel = { type: 'pie', query, label: 'region', value: 'total' };

function resultOf(totals: SqlValue[], type = 'DOUBLE'): QueryResult {
  return {
    columns: [
      { name: 'region', type: 'VARCHAR' },
      { name: 'total', type },
    ],
    rows: totals.map((total, index) => [`region ${index}`, total]),
    truncated: false,
  };
}

it.each([TABLE, COUNT, BAR, LINE, PIE])('accepts a $type only if it has a row to show', (panel) => {
  expect(panelProblems(panel, resultOf([3]))).toEqual([]);
  expect(panelProblems(panel, resultOf([]))).toEqual([expect.stringContaining('returns no rows')]);
});

it.each(['HUGEINT', 'UBIGINT', 'INTEGER', 'FLOAT', 'DECIMAL(38,2)'])(
  'takes %s for a number',
  (type) => {
    expect(panelProblems(BAR, resultOf(['90071992547409930'], type))).toEqual([]);
  },
);

it.each(['VARCHAR', 'INTERVAL', 'INTEGER[]', 'DECIMAL(5,2)[]', 'DATE', 'BOOLEAN'])(
  'does not measure %s',
  (type) => {
    expect(panelProblems(BAR, resultOf(['1'], type))).toEqual([
      expect.stringContaining(`column "total" is ${type}, not a number`),
    ]);
  },
);

it('names every missing column, and those that there are', () => {
  expect(panelProblems({ ...BAR, x: 'Region', y: ['total', 'sum'] }, resultOf([1]))).toEqual([
    'query "q" has no column "Region". Its columns are: "region", "total".',
    'query "q" has no column "sum". Its columns are: "region", "total".',
  ]);
});

it.each<[string, DataPanel, QueryResult]>([
  ['has no figure in any row', COUNT, resultOf([null])],
  ['has no figure in any row', LINE, resultOf(['NaN', 'Infinity', null])],
  ['returns only NULL', TABLE, { ...resultOf([]), rows: [[null, null]] }],
  ['or blank text', TABLE, { ...resultOf([]), rows: [['', ' ']] }],
  ['returns 2 rows, and a count shows at most 1', COUNT, resultOf([1, 2])],
  ['returns more than 2 rows', LINE, { ...resultOf([1, 2]), truncated: true }],
  ['a pie shows at most 24', PIE, resultOf(Array.from({ length: 25 }, () => 1))],
  ['has negative values', PIE, resultOf([5, -1])],
  ['is 0 in every row', PIE, resultOf([0, 0])],
  [
    'has "North" in more than one row',
    BAR,
    { ...resultOf([]), rows: [1, 2].map((total) => ['North', total]) },
  ],
])('says that the result %s', (problem, panel, result) => {
  expect(panelProblems(panel, result)).toEqual([expect.stringContaining(problem)]);
});

it('lets a count be 0, a line have gaps, and a table be long', () => {
  expect(panelProblems(COUNT, resultOf([0]))).toEqual([]);
  expect(panelProblems(LINE, resultOf([1, null, -2]))).toEqual([]);
  expect(panelProblems(TABLE, { ...resultOf([1]), truncated: true })).toEqual([]);
});
