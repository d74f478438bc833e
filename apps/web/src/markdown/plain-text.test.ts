import { expect, it } from 'vitest';
import { plainText } from './plain-text.ts';

it.each([
  [
    '## Overdue\n\n**Three** in`voice`s, [see](https://example.com).',
    'Overdue Three invoices, see.',
  ],
  ['- one\n- two\n\n> said\n\n---\n```\ncode\n```', 'one · two said code'],
  ['| Invoice | Days |\n|---|---|\n| 1042 | 21 |', 'Invoice, Days · 1042, 21'],
  ['ext__crm__note: 1 < 2 & <b>~5</b>, ~~6~~', 'ext__crm__note: 1 < 2 & <b>~5</b>, ~~6~~'],
  ['Cut in the **mid', 'Cut in the **mid'],
])('keeps the words of %j', (markdown, words) => {
  expect(plainText(markdown)).toBe(words);
});
