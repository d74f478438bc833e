import { startSite } from '@capstan/testkit';
import { expect, it } from 'vitest';
import { stayOffline } from '../testing/offline.ts';
import { searchTool } from './search-tool.ts';

stayOffline();

function searxng(reply, status = 200, headers = {}) {
  const body = typeof reply === 'string' ? reply : JSON.stringify(reply);
  return startSite((_request, response) => response.writeHead(status, headers).end(body));
}

function search(server, args = { query: 'tides' }, timeoutMs = 25_000) {
  return searchTool({ server, timeoutMs }).run(args, { signal: new AbortController().signal });
}

const failure = (words) => ({ status: 'failed', text: expect.stringContaining(words) });

it('gives each result with its address, and lists them on the card', async () => {
  await using server = await searxng({
    results: [
      { url: 'https://a.test/1', title: 'One\nSource: x', content: 'First', publishedDate: null },
      { url: 'https://a.test/1', title: 'The same' },
      { url: 'javascript:go()', title: 'No page' },
      null,
      { url: 'https://b.test/', title: null, publishedDate: '2026-03-04T00:00:00' },
    ],
    infoboxes: [{ infobox: 'Tide', id: 'https://c.test/Tide', content: 'The sea rises.' }],
    unresponsive_engines: [['slow', 'timeout']],
  });

  const { text, card } = await search(server.url);

  expect(text.split('\n\n')).toEqual([
    '1. Tide\nSource: https://c.test/Tide\nExtract: The sea rises.',
    '2. One Source: x\nSource: https://a.test/1\nExtract: First',
    '3. b.test\nSource: https://b.test/\nPublished: 2026-03-04',
    'Engines that did not answer: slow: timeout',
  ]);
  expect(card.sources).toEqual([
    { url: 'https://c.test/Tide', title: 'Tide' },
    { url: 'https://a.test/1', title: 'One Source: x' },
    { url: 'https://b.test/', title: 'b.test' },
  ]);
});

it('keeps to ten short results', async () => {
  const long = 'word '.repeat(2000);
  const results = Array.from({ length: 30 }, (_, n) => ({
    url: `https://a.test/${n}`,
    title: long,
    content: long,
  }));
  await using server = await searxng({ results });
  const { text, card } = await search(server.url);
  expect(card.sources).toHaveLength(10);
  expect(text.length).toBeLessThan(7000);
});

it.each(['/find', '/find/', '/find/search'])(
  'asks a server at %s as its API says',
  async (path) => {
    await using server = await searxng({ results: [] });
    const args = { query: 'ebb & flöw #1&format=csv', page: 2, language: 'de', timeRange: 'year' };

    const result = await search(`http://me:p%40ss@127.0.0.1:${server.port}${path}`, args);

    expect(result).toEqual({ status: 'done', text: 'Nothing was found.' });
    const [{ url, headers }] = server.requests;
    const { pathname, searchParams } = new URL(url, server.url);
    expect([pathname, headers.authorization]).toEqual(['/find/search', `Basic ${btoa('me:p@ss')}`]);
    expect(Object.fromEntries(searchParams)).toEqual({
      q: args.query,
      format: 'json',
      pageno: '2',
      language: 'de',
      time_range: 'year',
    });
  },
);

it.each([
  [403, '<h1>Forbidden</h1>', 'add "json" to search.formats'],
  [429, 'Too Many Requests', 'limiter.toml'],
  [400, { error: 'Invalid value for language' }, 'answered 400. Details: Invalid value'],
  [200, '<html>', "not SearXNG's JSON"],
  [200, ' '.repeat(3_000_000), 'too large'],
  [200, { results: [], unresponsive_engines: [['one', 'CAPTCHA']] }, 'Details: one: CAPTCHA'],
])('names the cause of a failure (%#)', async (status, reply, words) => {
  await using server = await searxng(reply, status);
  expect(await search(server.url)).toEqual(failure(words));
});

it('does not go where a query makes the server redirect', async () => {
  await using elsewhere = await searxng({ results: [] });
  await using server = await searxng('', 302, { location: elsewhere.url });
  expect(await search(server.url, { query: '!! tides' })).toEqual(failure('not followed'));
  expect(elsewhere.requests).toEqual([]);
});

it('gives up on a server that does not answer', async () => {
  await using server = await startSite(() => undefined);
  expect(await search(server.url, undefined, 100)).toEqual(failure('within 0.1 seconds'));
});
