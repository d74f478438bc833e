import { expect, it } from 'vitest';
import { searchPages, type Hit } from './search-pages.ts';

function search(query: string, ...texts: string[]): Hit[] {
  return searchPages(
    texts.map((text, index) => ({ path: 'a.pdf', number: index + 1, text })),
    query,
  );
}

it('puts the phrase first, then all of its words, then the rarer one', () => {
  const pages = ['the notice', 'a period', 'period of notice', 'Notice\nperiod', 'notice', 'other'];
  expect(search('notice period', ...pages).map(({ number, lacks }) => [number, lacks])).toEqual([
    [4, []],
    [3, []],
    [2, ['notice']],
    [1, ['period']],
    [5, ['period']],
  ]);
});

it.each([
  ['resume', 'Her RÉSUMÉS', 1],
  ['Müller', 'Muller', 1],
  ['売上', '東京都の売上高', 1],
  ['INV-2041', 'see inv 2041.', 1],
  ['rate', 'corporate', 0],
  ['(.*', 'anything', 0],
])('looks for %s in "%s" and finds %i', (query, text, count) => {
  expect(search(query, text)).toHaveLength(count);
});

it('shows the words where they stand on a long page', () => {
  const [hit] = search('deposit', `${'é '.repeat(900)}The deposit is 500.${' x'.repeat(900)}`);
  expect(hit?.excerpt).toMatch(/^….*The deposit is 500\..*…$/);
  expect(hit?.excerpt.length).toBeLessThan(500);
});
