import { isMeaningful, wordsOf, type Word } from './read-words.ts';

/** A text's words without those of grammar, folded for comparing. */
export function meaningfulWords(text: string): Set<string> {
  return new Set(
    wordsOf(text)
      .filter(isMeaningful)
      .map(({ key }) => key),
  );
}

/** The share of the smaller text's meaningful words that the other has too, from 0 to 1. */
export function sharedShare(left: string, right: string): number {
  const [ours, theirs] = [meaningfulWords(left), meaningfulWords(right)];
  const fewest = Math.min(ours.size, theirs.size);
  return fewest === 0 ? 0 : [...ours].filter((word) => theirs.has(word)).length / fewest;
}

export function isNegated(text: string): boolean {
  return wordsOf(text).some(({ kind }) => kind === 'negation');
}

/** In the order of the text. "two" and "2" are the same number. */
export function numbersOf(text: string): string[] {
  return wordsOf(text)
    .filter(({ kind }) => kind === 'number')
    .map(({ key }) => key);
}

/** Equal for texts that differ only in case, apostrophes and punctuation. Andreas is not Andrea. */
export function wordingOf(text: string): string {
  return wordsOf(text)
    .map(({ kind, key, folded }) => (kind === 'number' ? key : folded))
    .join(' ');
}

/** Those of these words that a text has. */
export function foundIn(text: string, words: Word[]): Word[] {
  const theirs = wordsOf(text);
  const keys = new Set(theirs.map(({ key }) => key));
  const unspaced = theirs.map(({ shown }) => shown).join('');
  return words.filter(({ kind, key }) =>
    kind === 'unspaced' ? unspaced.includes(key) : keys.has(key),
  );
}
