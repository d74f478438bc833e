import { Readable } from 'node:stream';
import { expect, it } from 'vitest';
import { PAGE_BYTES, textPage } from './text-page.ts';

function inPieces(bytes: Buffer): Readable {
  const size = 7001;
  const starts = Array.from({ length: Math.ceil(bytes.length / size) }, (_, index) => index * size);
  return Readable.from(starts.map((start) => bytes.subarray(start, start + size)));
}

it.each(['', 'a', 'ab', 'abc'])(
  'pages through a text and splits no character (after %j)',
  async (start) => {
    const text = start + '😀é'.repeat(PAGE_BYTES);
    const bytes = Buffer.from(text);
    const pages = [];
    for (let offset = 0; offset < bytes.length;) {
      const page = (await textPage(inPieces(bytes), offset))!;
      pages.push(page.text);
      offset = page.end;
    }
    expect([pages.length > 5, pages.join('')]).toEqual([true, text]);
  },
);

it('says when a text is not UTF-8, and gives no page of a binary file', async () => {
  const latin = await textPage(inPieces(Buffer.from('größe', 'latin1')), 0);
  expect(latin).toEqual({ text: 'gr\uFFFD\uFFFDe', end: 5, isExact: false });
  expect(await textPage(inPieces(Buffer.from('PK\u0003\u0004\0\0')), 0)).toBeUndefined();
});
