import { defineBuiltIn, type BuiltIn } from '@capstan/tools';
import { z } from 'zod';
import { bounded, WebFailure } from '../failure.ts';
import { CITE, sourceOf } from '../sources.ts';
import { pageText } from '../text/page-text.ts';
import { download, type DownloadRules } from './download.ts';
import { splitIntoParts } from './parts.ts';

const NO_TEXT = 'The page has no text. It may need JavaScript, which is not run.';

const input = z.strictObject({
  url: z.string().describe('The whole address, with http:// or https://.'),
  part: z.int().min(1).default(1).describe('Which part of a long page to read.'),
});

export interface FetchRules extends DownloadRules {
  timeoutMs: number;
}

export function fetchTool(rules: FetchRules): BuiltIn {
  return defineBuiltIn({
    name: 'web__fetch',
    description: `Reads a public web page as text: HTML, plain text, JSON or XML. A long page comes in parts. Put nothing confidential into an address. ${CITE}`,
    hints: { readOnlyHint: true, openWorldHint: true },
    input,
    async run({ url: address, part }, { signal }) {
      const start = URL.parse(address);
      if (!start) throw new WebFailure('Give a whole address, such as https://example.com/page.');
      const bounds = { subject: 'The page', timeoutMs: rules.timeoutMs, signal };
      const { url, cut, title, text } = await bounded(bounds, async (deadline) => {
        const downloaded = await download(start, rules, deadline);
        return { ...downloaded, ...(await pageText(downloaded, deadline)) };
      });

      const parts = splitIntoParts(text.trim() ? text : NO_TEXT);
      if (part > parts.length) {
        throw new WebFailure(`There is no part ${part}: the page's last is part ${parts.length}.`);
      }
      const source = sourceOf(url, title);
      const heading = [
        `Source: ${source.url}`,
        `Title: ${source.title}`,
        ...(parts.length > 1 ? [`Part: ${part} of ${parts.length}`] : []),
        ...(cut ? [`Incomplete: only the first ${rules.maxBytes / 2 ** 20} MB were read`] : []),
      ];
      return {
        status: 'done',
        text: [...heading, '', parts[part - 1]].join('\n'),
        card: { kind: 'sources', sources: [source] },
      };
    },
  });
}
