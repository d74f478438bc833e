import type { ToolResult } from '@capstan/contracts';
import { defineBuiltIn, type BuiltIn } from '@capstan/tools';
import { z } from 'zod';
import { bounded, WebFailure } from '../failure.ts';
import { CITE, isWebAddress, oneLine, sourceOf, type Source } from '../sources.ts';
import { askSearxng, type Findings } from './searxng.ts';

const MAX_RESULTS = 10;
const MAX_SNIPPET_LENGTH = 400;

const input = z.strictObject({
  query: z.string().trim().min(1).max(500),
  timeRange: z
    .enum(['day', 'month', 'year'])
    .optional()
    .describe('Only pages from the last day, month or year.'),
  language: z.string().max(20).optional().describe('A code such as "de" or "pt-BR".'),
  page: z.int().min(1).max(10).default(1).describe('A later page has further results.'),
});

export function searchTool(options: { server: string; timeoutMs: number }): BuiltIn {
  const { server, timeoutMs } = options;
  return defineBuiltIn({
    name: 'web__search',
    description: `Searches the web, and returns up to ${MAX_RESULTS} pages, each with its title, address and an extract. Put nothing confidential into a query. ${CITE}`,
    hints: { readOnlyHint: true, openWorldHint: true },
    input,
    async run(query, { signal }) {
      const bounds = { subject: 'The search server', timeoutMs, signal };
      return present(await bounded(bounds, (deadline) => askSearxng(server, query, deadline)));
    },
  });
}

function present({ hits, corrections, failures }: Findings): ToolResult {
  const results = citable(hits).slice(0, MAX_RESULTS);
  // SearXNG answers 200 even if every engine failed, which must not pass for "there is nothing".
  if (results.length === 0 && failures.length > 0) {
    throw new WebFailure(
      'The search found nothing, but some of its engines did not answer. Try again later.',
      failures.join(', '),
    );
  }
  const entries = results.map(({ source, lines }, index) =>
    [`${index + 1}. ${source.title}`, `Source: ${source.url}`, ...lines].join('\n'),
  );
  const paragraphs = [
    ...(entries.length > 0 ? entries : ['Nothing was found.']),
    ...labelled('Did you mean', corrections.join(', ')),
    ...labelled('Engines that did not answer', failures.join(', ')),
  ];
  const sources = results.map(({ source }) => source);
  return {
    status: 'done',
    text: paragraphs.join('\n\n'),
    ...(sources.length > 0 && { card: { kind: 'sources', sources } }),
  };
}

/** Each page that has a web address, once. */
function citable(hits: Findings['hits']): { source: Source; lines: string[] }[] {
  const seen = new Set<string>();
  return hits.flatMap(({ url: address, title, content, publishedDate }) => {
    const url = URL.parse(address);
    if (!url || !isWebAddress(url) || seen.has(url.href)) return [];
    seen.add(url.href);
    const lines = [
      ...labelled('Published', publishedDate.slice(0, 'yyyy-mm-dd'.length)),
      ...labelled('Extract', content),
    ];
    return { source: sourceOf(url, title), lines };
  });
}

function labelled(label: string, text: string): string[] {
  const line = oneLine(text, MAX_SNIPPET_LENGTH);
  return line ? [`${label}: ${line}`] : [];
}
