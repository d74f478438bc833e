import { defineBuiltIn, type BuiltIn } from '@capstan/tools';
import { z } from 'zod';
import { searchPages, type Hit, type Page } from './search-pages.ts';

const MAX_HITS = 10;
const MAX_FURTHER_PAGES = 50;
// Well below the length at which a result becomes a file.
const READ_CHARACTERS = 24_000;

export interface Document {
  path: string;
  /** What the reader could not get at, such as scanned pages. */
  notes: string[];
  loadPages: () => Promise<string[]>;
}

/** They need no grant: they show an agent only what its person gave it. */
export function documentTools(documents: Document[]): BuiltIn[] {
  const common = { hints: { readOnlyHint: true }, needsNoGrant: true } as const;
  return [
    defineBuiltIn({
      ...common,
      name: 'documents__search',
      description:
        'Finds the pages of uploaded documents (PDF, Word, text) that hold some words. ' +
        'It matches words, not meanings, so try synonyms. Cite the page.',
      input: z.strictObject({
        query: z.string().min(1).max(500).describe('A phrase, or a few telling words.'),
        path: z.string().optional().describe('The document. All of them if left out.'),
      }),
      run: ({ query, path }) => search(path ? [choose(documents, path)] : documents, query),
    }),
    defineBuiltIn({
      ...common,
      name: 'documents__read',
      description: 'Reads pages of an uploaded document (PDF, Word, text).',
      input: z.strictObject({
        path: z.string().describe('The document.'),
        page: z.int().min(1).default(1).describe('The first page to read, counting from 1.'),
        lastPage: z.int().min(1).optional().describe('Only the one page if left out.'),
      }),
      run: ({ path, page, lastPage = page }) => read(choose(documents, path), page, lastPage),
    }),
  ];
}

function choose(documents: Document[], path: string): Document {
  const wanted = path.normalize('NFC').replace(/^(?:\.|\/workspace)\//, '');
  const document = documents.find((candidate) => candidate.path === wanted);
  if (document) return document;
  const paths = documents.map((candidate) => JSON.stringify(candidate.path)).join(', ');
  throw new Error(`No document with text is called ${JSON.stringify(path)}. There are: ${paths}.`);
}

async function pagesOf({ path, loadPages }: Document): Promise<Page[]> {
  return (await loadPages()).map((text, index) => ({ path, number: index + 1, text }));
}

async function search(documents: Document[], query: string): Promise<string> {
  const pages = (await Promise.all(documents.map(pagesOf))).flat();
  const hits = searchPages(pages, query);
  const further = hits.slice(MAX_HITS, MAX_HITS + MAX_FURTHER_PAGES).map(placeOf);
  return [
    `${hits.length} of ${pages.length} pages match.`,
    ...hits.slice(0, MAX_HITS).map(describeHit),
    ...(further.length > 0 ? [`The next best: ${further.join('; ')}.`] : []),
    ...documents.flatMap(({ path, notes }) => notes.map((note) => `${path}: ${note}`)),
  ].join('\n\n');
}

function describeHit(hit: Hit): string {
  const lacks = hit.lacks.length > 0 ? ` (without: ${hit.lacks.join(', ')})` : '';
  return `[${placeOf(hit)}]${lacks}\n${hit.excerpt}`;
}

function placeOf({ path, number }: Page): string {
  return `${path}, page ${number}`;
}

async function read(document: Document, first: number, last: number): Promise<string> {
  const pages = await pagesOf(document);
  if (first > pages.length) {
    throw new Error(`There is no page ${first}: the last is page ${pages.length}.`);
  }
  if (last < first) throw new Error(`lastPage is ${last}, but must be ${first} or more.`);

  const shown: string[] = [];
  let room = READ_CHARACTERS;
  for (const page of pages.slice(first - 1, last)) {
    const text = page.text || '(This page has no text. It is empty, or a scan.)';
    const entry = `[${placeOf(page)} of ${pages.length}]\n${text}`;
    room -= entry.length;
    if (room < 0 && shown.length > 0) {
      shown.push(`No more fits in one result. Read on from page ${page.number}.`);
      break;
    }
    shown.push(entry);
  }
  return shown.join('\n\n');
}
