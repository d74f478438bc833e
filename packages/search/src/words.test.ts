import { expect, it } from 'vitest';
import { snippetOf } from './snippet.ts';
import { termsOf } from './terms.ts';
import { wordsOf } from './words.ts';

const folded = (text) => wordsOf(text).map((word) => word.folded);

function marked(text, query) {
  const { snippet, marks } = snippetOf(text, termsOf(query));
  return marks.map(({ start, end }) => snippet.slice(start, end));
}

it.each([
  ['Straße', 'STRASSE'],
  ['Café', 'cafe\u0301'],
  ['İstanbul', 'ıstanbul'],
  ['ΟΔΟΣ', 'οδός'],
  ['ＡＢＣ１', 'abc1'],
  ['ｶﾞｽ', 'ガス'],
  ['كِتَاب', 'كتاب'],
  ["l'été", 'L’ete'],
])('takes %s for %s', (one, other) => {
  expect(folded(one)).toEqual(folded(other));
});

it('keeps the marks that tell words apart', () => {
  expect(folded('ガス')).not.toEqual(folded('カス'));
  expect(folded('कल')).not.toEqual(folded('काल'));
});

it('pairs the characters of a script without spaces, but not across a gap', () => {
  expect(folded('東京tower、大阪。京')).toEqual(['東京', '京', 'tower', '大阪', '阪', '京']);
});

it('reads quotes as a phrase, and no other sign as an operator', () => {
  expect(termsOf('"Red  sea" !boat:* & boat "open')).toEqual([
    { words: ['red', 'sea'], isPrefix: false },
    { words: ['boat'], isPrefix: true },
    { words: ['open'], isPrefix: true },
  ]);
});

it('marks the words as they were written', () => {
  expect(marked('Die STRASSE\nzum Café.', 'straße caf')).toEqual(['STRASSE', 'Café']);
  expect(marked('明日の東京の天気は晴れです', '東京の天気')).toEqual(['東京の天気']);
});

it("leaves Markdown's signs out of a snippet", () => {
  const text = '## Plan\n\nBook **early**, with `book()`.\n\n| City |\n| --- |\n| Oslo |';
  expect(snippetOf(text, termsOf('early')).snippet).toBe('Plan Book early, with book(). City Oslo');
});

it('shows the stretch of a long passage in which the word is', () => {
  const text = `${'before '.repeat(100)}needle ${'after '.repeat(100)}`;
  expect(snippetOf(text, termsOf('needle')).snippet).toMatch(
    /^…(before ){5}needle after.{100,200}after…$/,
  );
  expect(marked(text, 'needle')).toEqual(['needle']);
});
