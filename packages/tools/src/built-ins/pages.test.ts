import { expect, it } from 'vitest';
import { findInPages, readPage } from './pages.ts';

it('gives every character on exactly one page, and splits none', () => {
  const text = `a${'🚢'.repeat(20_000)}`;
  const pages = [1, 2, 3].map((page) =>
    readPage(text, page).text.replace(/^Page \d of 3\.\n\n/, ''),
  );
  expect(pages.join('')).toBe(text);
  expect(pages.every((page) => page.isWellFormed())).toBe(true);
});

it('finds a text as it is written, in any case, and says where further finds begin', () => {
  const text = `${'x'.repeat(20_000)}Cost (USD) ${`${'y'.repeat(1000)}.`.repeat(40)}`;
  expect(findInPages(text, 'cost (usd', 1).text).toMatch(/^Page 2: "x+Cost \(USD\) y+"$/);
  expect(findInPages(text, 'cost (usd', 3).text).toBe('That text is not there, from page 3 on.');
  expect(findInPages(text, '.', 1).text).toMatch(/\nThere are more, from page 4 on\.$/);
});
