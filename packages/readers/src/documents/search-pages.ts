const MAX_WORDS = 12;
const EXCERPT_BEFORE = 120;
const EXCERPT_CHARACTERS = 400;

export interface Page {
  path: string;
  /** From 1. */
  number: number;
  text: string;
}

export interface Hit extends Page {
  /** The words of the query that the page lacks. */
  lacks: string[];
  excerpt: string;
}

interface Term {
  word: string;
  pattern: RegExp;
}

/**
 * The pages that hold any of the query's words, best first: the whole phrase counts most, then
 * rare words. Case and accents do not count, and a word matches the beginning of a longer one.
 */
export function searchPages(pages: Page[], query: string): Hit[] {
  const words = unaccented(query.normalize('NFC')).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const distinct = [...new Set(words.map((word) => word.toLowerCase()))].slice(0, MAX_WORDS);
  const terms = distinct.map((word): Term => ({ word, pattern: patternOf([word]) }));
  const phrase = patternOf(words);

  const matches = pages.flatMap((page) => {
    const text = unaccented(page.text);
    const found = terms.filter(({ pattern }) => pattern.test(text));
    const phraseAt = found.length === terms.length ? text.search(phrase) : -1;
    return found.length > 0 ? [{ page, text, found, phraseAt }] : [];
  });
  const rarities = new Map(
    terms.map((term) => {
      const holders = matches.filter(({ found }) => found.includes(term)).length;
      return [term, Math.log(1 + pages.length / (holders || 1))];
    }),
  );
  const rarity = (term: Term): number => rarities.get(term) ?? 0;

  return matches
    .map(({ page, text, found, phraseAt }) => {
      const rarest = found.reduce((best, term) => (rarity(term) > rarity(best) ? term : best));
      const weight = found.reduce((sum, term) => sum + rarity(term), 0);
      const hit: Hit = {
        ...page,
        lacks: terms.filter((term) => !found.includes(term)).map(({ word }) => word),
        excerpt: excerptAt(page.text, phraseAt >= 0 ? phraseAt : text.search(rarest.pattern)),
      };
      return { hit, score: phraseAt >= 0 ? 2 * weight : weight };
    })
    .toSorted((a, b) => b.score - a.score)
    .map(({ hit }) => hit);
}

/** Keeps the length, so that a place in the result is the same place in the text. */
function unaccented(text: string): string {
  return text.replaceAll(/[\u00C0-\u024F\u0386-\u03CE\u1E00-\u1EFF]/g, (letter) =>
    letter.normalize('NFD').charAt(0),
  );
}

function patternOf(words: string[]): RegExp {
  // Chinese, Japanese and Thai put no spaces between words.
  const isSpaced = /^[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]/u.test(words[0] ?? '');
  const start = isSpaced ? String.raw`(?<![\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}])` : '';
  return new RegExp(start + words.join(String.raw`[^\p{L}\p{N}]{1,10}`), 'iu');
}

function excerptAt(text: string, index: number): string {
  const start = Math.max(0, index - EXCERPT_BEFORE);
  const end = start + EXCERPT_CHARACTERS;
  const excerpt = text.slice(start, end).replaceAll(/\s+/g, ' ').toWellFormed();
  return `${start > 0 ? '…' : ''}${excerpt}${end < text.length ? '…' : ''}`;
}
