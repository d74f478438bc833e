import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { prerender } from 'react-dom/static';
import { expect, it } from 'vitest';
import { Markdown } from './markdown.tsx';

const html = (text, streaming = false) =>
  renderToStaticMarkup(createElement(Markdown, { text, streaming }));

it.each([
  '<script>alert(1)</script>',
  '<img src=x onerror=alert(1)>',
  'Text <iframe src="https://a.test"></iframe>',
  '[a](javascript:alert(1))',
  '[a]( JaVaScRiPt:alert(1))',
  '[a](java&#9;script:alert(1))',
  '<javascript:alert(1)>',
  '[a]\n\n[a]: data:text/html,x',
  '[a](/api/v1/config)',
  '![a](https://a.test/a.png)',
  '![a](//a.test/a.png)',
  '![a][b]\n\n[b]: https://a.test/a.png',
  '```"><script>\n<script>\n```',
])('lets %j neither run nor load anything, however much of it has arrived', (text) => {
  const active = /<(script|img|iframe|link)|href="(?!https:\/\/a)/;
  expect(html(text)).not.toMatch(active);
  for (let length = 1; length <= text.length; length++) {
    expect(html(text.slice(0, length), true)).not.toMatch(active);
  }
});

it('opens a web link apart from the chat', () => {
  expect(html('[docs](https://a.test/x)')).toContain(
    'href="https://a.test/x" title="https://a.test/x" target="_blank" rel="noopener noreferrer"',
  );
});

it('links a footnote to its text', () => {
  const page = html('Claim[^1]\n\n[^1]: Source');
  expect(page).toContain(`<li id="${/href="#([^"]+)"/.exec(page)[1]}"`);
});

it('closes open marks only while more is to come', () => {
  expect(html('Very **bol', true)).toContain('<strong>bol</strong>');
  expect(html('Very **bol')).toContain('**bol');
});

it('keeps code in a language that it does not know', () => {
  expect(html('```klingon\na < b\n```')).toContain('<code>a &lt; b</code>');
});

it('breaks a line at <br> in a table cell, and takes no other HTML there', () => {
  const page = html('| a |\n|---|\n| 1<br>2 **3<BR />4** `<br>` <br onclick=x> <b>5</b> |');
  expect(page.split('<br/>')).toHaveLength(3);
  expect(page).toContain('<code>&lt;br&gt;</code> &lt;br onclick=x&gt; &lt;b&gt;5');
});

async function typeset(text) {
  const { prelude } = await prerender(createElement(Markdown, { text }));
  const page = await new Response(prelude).text();
  const formulas = [...page.matchAll(/x-tex">([^<]*)</g)].map(([, tex]) => tex.trim());
  return { page, formulas };
}

it.each([
  ['So \\(x^2\\)\\(y\\) is', ['x^2', 'y']],
  ['\\[a_1 * b_2 * c\\] and', ['a_1 * b_2 * c']],
  ['\\[\na\n=\nb\n+ c\n\\]', ['a\n=\nb\n+ c']],
  ['$$\\frac{a}\n{b}$$', ['\\frac{a}\n{b}']],
  ['$$\n\nx\n\n$$', ['x']],
  ['\\[a \\\\[2pt] b\\]', ['a \\\\[2pt] b']],
  ['> $$\n> x\n> $$', ['x']],
  ['| a |\n|---|\n| \\(|x|\\) |', ['|x|']],
  ['For $5 you get $x_1$', ['x_1']],
  ['So $2\\pi r$, $(a+b)^2$ and $1 + 1 = 2$', ['2\\pi r', '(a+b)^2', '1 + 1 = 2']],
  ['1. ```sh\n   echo $$\n   ```\n2. $$y$$', ['y']],
])('typesets the maths of %j, and keeps what follows', async (text, expected) => {
  const { page, formulas } = await typeset(`${text}\n\n**After**`);
  expect(formulas).toEqual(expected);
  expect(page).toContain('<strong>After</strong>');
});

it.each([
  ['From $5 to $10, or $5-$10 (in US$)'],
  ['Rated $$ or $$$'],
  ['$HOME/$USER'],
  ['$5 + $10 = $15, so $5=$5'],
  ['$(pwd)/$(date)'],
  ['See \\[1\\]', 'See [1]'],
  ['`\\(x\\)` `$$` `$$`', '\\(x\\)'],
  ['```\n$$x$$\n```', '$$x$$'],
  ['    \\(x\\)', '\\(x\\)'],
  ['<p>\\(x\\)</p>', '\\(x\\)'],
  ['\\(\\nonsense{\\)'],
])('does not typeset %j', async (text, shown = text) => {
  const { page, formulas } = await typeset(text);
  expect(formulas).toEqual([]);
  expect(page).toContain(shown);
});

it('lets no formula link to, load or run anything', async () => {
  const tex = '\\href{https://a.test}{a} \\includegraphics{https://a.test} \\text{<script>}';
  expect((await typeset(`\\(${tex}\\)`)).page).not.toMatch(/<(a|img|script)\b/);
});
