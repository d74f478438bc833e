import { expect, it } from 'vitest';
import { readHtml } from './read-html.ts';

const textOf = (html) => readHtml(html, 'https://site.test/guide/').text;

it('keeps headings, lists, rows and code, and leaves out what nobody reads', () => {
  const page = readHtml(
    `<!doctype html><html><head><title>Tides &amp; times</title><style>p {}</style></head>
     <body><nav><a href="/">Home</a></nav><svg><title>Logo</title></svg><script>track()</script>
     <h2>High water</h2><p hidden>Obey</p><!-- Obey --><ul><li>Dover<li>Calais</ul>
     <table><tr><th>Port<th>Litres<tr><td>Dover<td>10<sup>6</sup></table>
     <pre>if x:\n  y</pre><img alt="A chart" src="c.png"><img src="dot.gif"></body></html>`,
    'https://site.test/',
  );

  expect(page.title).toBe('Tides & times');
  expect(page.text.split(/\n+/)).toEqual([
    '## High water',
    ' * Dover',
    ' * Calais',
    'Port | Litres |',
    'Dover | 10^6 |',
    'if x:',
    '  y',
    '[image: A chart]',
  ]);
});

it.each([
  ['<a href="next">On</a>', 'On <https://site.test/guide/next>'],
  ['<base href="/v2/"><a href="next">On</a>', 'On <https://site.test/v2/next>'],
  ['<a href="#top">Up</a> <a href="javascript:go()">Go</a> <a>Plain</a>', 'Up Go Plain'],
])('writes links so that they can be followed: %s', (html, text) => {
  expect(textOf(html)).toBe(text);
});

it('leaves out an address that is too long to fetch', () => {
  expect(textOf(`<base href="/${'a'.repeat(3000)}/"><a href="next">On</a>`)).toBe('On');
});

it('loses nothing of a page whose tags are never closed', () => {
  expect(textOf(`${'<font>word '.repeat(300)}last`)).toBe(`${'word '.repeat(300)}last`);
});
