import type { ToolOutcome } from '@capstan/contracts';
import { failed } from '../outcome.ts';

// Well below the length at which a result is kept as a file.
const PAGE_CHARACTERS = 16_000;
const MAX_FINDS = 30;
const AROUND_CHARACTERS = 150;

export function readPage(text: string, page: number): ToolOutcome {
  const last = pageAt(Math.max(text.length - 1, 0));
  if (page > last) return failed(`There is no page ${page}: the last is page ${last}.`);
  const content = text.slice(startOf(text, page), startOf(text, page + 1));
  return { status: 'done', text: `Page ${page} of ${last}.\n\n${content}` };
}

/** The places of `wanted` from a page on, whatever its case, each with the text around it. */
export function findInPages(text: string, wanted: string, page: number): ToolOutcome {
  const pattern = new RegExp(wanted.replaceAll(/[$()*+.?[\\\]^{|}]/g, String.raw`\$&`), 'gi');
  pattern.lastIndex = startOf(text, page);
  const finds = text.matchAll(pattern).take(MAX_FINDS + 1);
  const lines = Array.from(finds, ({ index }, count) => {
    if (count === MAX_FINDS) return `There are more, from page ${pageAt(index)} on.`;
    const around = text.slice(Math.max(index - AROUND_CHARACTERS, 0), index + AROUND_CHARACTERS);
    return `Page ${pageAt(index)}: ${JSON.stringify(around.toWellFormed())}`;
  });
  return {
    status: 'done',
    text: lines.join('\n') || `That text is not there, from page ${page} on.`,
  };
}

function pageAt(index: number): number {
  return Math.floor(index / PAGE_CHARACTERS) + 1;
}

function startOf(text: string, page: number): number {
  const start = (page - 1) * PAGE_CHARACTERS;
  const splitsPair = (text.codePointAt(start - 1) ?? 0) > 0xffff;
  return splitsPair ? start - 1 : start;
}
