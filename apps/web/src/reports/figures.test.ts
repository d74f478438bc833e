import type { DataPanel } from '@capstan/client';
import { expect, it } from 'vitest';
import { describeFigure, needsSidewaysBars, obstacleTo, type Value } from './figures.ts';

const COLUMNS = [{ name: 'total', type: 'DOUBLE' }];
const COUNT: DataPanel = { type: 'count', query: 'q', value: 'total' };
const PIE: DataPanel = { ...COUNT, type: 'pie', label: 'total' };

it('rounds a figure without losing a small one, or the digits of a huge one', () => {
  const figures = [1234.567, 0.000_412_3, '90071992547409931'];
  const digits = figures.map((figure) => describeFigure(figure).replaceAll(/\D/g, ''));
  expect(digits).toEqual(['123457', '0000412', '90071992547409931']);
  expect(describeFigure(null)).toBe('No value');
});

it.each<[string, DataPanel, Value[]]>([
  ['No rows match', COUNT, []],
  ['several rows', COUNT, [1, 2]],
  ['no longer has the column “region”', { ...PIE, label: 'region' }, [1]],
  ['no figures', PIE, [null]],
  ['negative values', PIE, [2, -1]],
])('says "%s" in place of a panel that would mislead', (words, panel, totals) => {
  const result = { columns: COLUMNS, rows: totals.map((total) => [total]), truncated: false };
  expect(obstacleTo(panel, result)).toContain(words);
});

it.each([
  [false, ['North', 'South', 'West']],
  [true, ['Research and development', 'Sales', 'Legal']],
  [false, Array.from({ length: 30 }, (_, index) => `2027-01-${index + 1}`)],
])('turns bars sideways only where a name would be left out: %s', (expected, labels) => {
  const result = { columns: COLUMNS, rows: labels.map((label) => [label]), truncated: false };
  expect(needsSidewaysBars(result, 'total')).toBe(expected);
});
