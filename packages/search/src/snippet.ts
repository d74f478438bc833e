import type { SearchMatch } from '@capstan/contracts';
import type { Term } from '@capstan/store';
import { wordsOf, type Word } from './words.ts';

type Mark = SearchMatch['marks'][number];

// Markdown's headings, emphasis, code and tables, which are only noise on one line.
const MARKUP = /^#{1,6} |\*\*|`+|\|(?: ?:?-+:? ?\|)*/gm;

const LEAD = 40;
const LENGTH = 200;

/** One line of a passage, from shortly before the first term in it. */
export function snippetOf(passage: string, terms: Term[]): Pick<SearchMatch, 'snippet' | 'marks'> {
  const text = passage
    .replaceAll(MARKUP, (sign) => (sign.startsWith('|') ? ' ' : ''))
    .replaceAll(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  const words = wordsOf(text);
  const marks = joined(terms.flatMap((term) => placesOf(term, words)));
  const first = marks[0]?.start ?? 0;
  const start = first <= LEAD ? 0 : (words.find((word) => word.start >= first - LEAD)?.start ?? 0);
  const end = words.find((word) => word.start >= start + LENGTH)?.start ?? text.length;
  const opening = start > 0 ? '…' : '';
  const shift = opening.length - start;
  const kept = text.slice(start, end).trimEnd();
  return {
    snippet: opening + kept + (end < text.length ? '…' : ''),
    marks: marks
      .filter((mark) => mark.start < end)
      .map((mark) => ({
        start: mark.start + shift,
        end: Math.min(mark.end, start + kept.length) + shift,
      })),
  };
}

function placesOf({ words: wanted, isPrefix }: Term, words: Word[]): Mark[] {
  const fits = (word: Word | undefined, expected: string, place: number): boolean =>
    isPrefix && place === wanted.length - 1
      ? (word?.folded.startsWith(expected) ?? false)
      : word?.folded === expected;
  return words.flatMap(({ start }, at) => {
    const last = words[at + wanted.length - 1];
    const isHere = wanted.every((expected, place) => fits(words[at + place], expected, place));
    return isHere && last ? [{ start, end: last.end }] : [];
  });
}

function joined(marks: Mark[]): Mark[] {
  const apart: Mark[] = [];
  for (const mark of marks.toSorted((one, other) => one.start - other.start)) {
    const last = apart.at(-1);
    if (last && mark.start <= last.end) last.end = Math.max(last.end, mark.end);
    else apart.push(mark);
  }
  return apart;
}
