import { clip, type ToolCard } from '@capstan/contracts';

export const MAX_URL_LENGTH = 2048;
const MAX_TITLE_LENGTH = 200;

export const CITE =
  'When your answer uses what this returns, cite each source as a Markdown link to its address.';

export type Source = Extract<ToolCard, { kind: 'sources' }>['sources'][number];

export function isWebAddress({ protocol, href }: URL): boolean {
  return /^https?:$/.test(protocol) && href.length <= MAX_URL_LENGTH;
}

export function sourceOf(url: URL, title: string): Source {
  return { url: url.href, title: oneLine(title, MAX_TITLE_LENGTH) || url.host };
}

/** A stranger's text, which can then neither pose as another line nor reorder its neighbours. */
export function oneLine(text: string, maxLength: number): string {
  const plain = text.replaceAll(/[\s\p{Cc}\u202A-\u202E\u2066-\u2069]+/gu, ' ').trim();
  return clip(plain.toWellFormed(), maxLength);
}
