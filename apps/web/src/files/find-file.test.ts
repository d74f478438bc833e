import { expect, it } from 'vitest';
import { findFile } from './find-file.ts';

const FILES = ['chart.png', 'out/chart.png', 'Umsatz März.xlsx', '100%.csv'].map((path) => ({
  id: path,
  path,
  size: 1,
}));

it.each([
  ['chart.png', 'chart.png'],
  ['./out/chart.png', 'out/chart.png'],
  ['/workspace/out/chart.png', 'out/chart.png'],
  ['sandbox:/mnt/data/chart.png', 'chart.png'],
  ['file:///workspace/chart.png', 'chart.png'],
  ['Umsatz%20M%C3%A4rz.xlsx', 'Umsatz März.xlsx'],
  ['100%.csv', '100%.csv'],
  ['other/chart.png', undefined],
  ['../chart.png', undefined],
  ['https://example.com/chart.png', undefined],
  ['//example.com/chart.png', undefined],
  ['', undefined],
])('takes the address %j for the file %j', (address, path) => {
  expect(findFile(address, FILES)?.path).toBe(path);
});
