import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { setDefaultCACertificates } from 'node:tls';
import { brotliCompressSync, deflateSync, gzipSync } from 'node:zlib';
import { splitDetails } from '@capstan/contracts';
import { makeCertificates, startSite, until } from '@capstan/testkit';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { stayOffline } from '../testing/offline.ts';
import { fetchTool } from './fetch-tool.ts';

stayOffline();

const MB = 2 ** 20;
const TEXT = { 'content-type': 'text/plain' };
const HTML = { 'content-type': 'text/html' };
const LOOPBACK = { privateHosts: '127.0.0.1/32', resolve: async () => ['127.0.0.1'] };

async function fetchPage(args, { signal = new AbortController().signal, ...rules } = {}) {
  return fetchTool({ ...LOOPBACK, maxBytes: MB, timeoutMs: 25_000, ...rules }).run(args, {
    signal,
  });
}

function serving(body, headers = TEXT, status = 200) {
  return startSite((_request, response) => response.writeHead(status, headers).end(body));
}

const redirecting = (location) => serving('', { location }, 302);
const contentOf = ({ text }) => text.slice(text.indexOf('\n\n') + 2);
const failure = (words) => ({ status: 'failed', text: expect.stringContaining(words) });

async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return server.address().port;
}

describe('reading', () => {
  it('gives a page as text, with the address at which its redirects ended', async () => {
    await using site = await serving('<title>Tides</title><p>High at <b>noon</b>.', HTML);
    await using moved = await redirecting(Buffer.from(`${site.url}/ebb-é`).toString('latin1'));
    const url = `${site.url}/ebb-%C3%A9`;

    expect(await fetchPage({ url: moved.url })).toEqual({
      status: 'done',
      text: `Source: ${url}\nTitle: Tides\n\nHigh at noon.`,
      card: { kind: 'sources', sources: [{ url, title: 'Tides' }] },
    });
  });

  it.each([
    ['gzip', gzipSync],
    ['deflate', deflateSync],
    ['br', brotliCompressSync],
  ])('reads %s', async (encoding, compress) => {
    await using site = await serving(compress('Grüße'), { ...TEXT, 'content-encoding': encoding });
    expect(contentOf(await fetchPage({ url: site.url }))).toBe('Grüße');
  });

  const latin1 = (text) => Buffer.from(text, 'latin1');
  it.each([
    ['text/plain; charset="ISO-8859-1"', latin1('caf\xE9 \x80'), 'café €'],
    ['text/plain', latin1('caf\xE9!'), 'café!'],
    ['text/plain; charset=nonsense', 'café', 'café'],
    ['text/plain; charset=latin1', Buffer.from('\uFEFFcafé', 'utf16le'), 'café'],
    ['text/plain', '<meta charset=koi8-r>é', '<meta charset=koi8-r>é'],
    ['TEXT/HTML', latin1('<meta charset=shift_jis>\x93\xFA\x96\x7B'), '日本'],
    ['application/ld+json', '{"id":12345678901234567890}', '{"id":12345678901234567890}'],
    [
      'application/rss+xml',
      latin1('<?xml version="1.0" encoding="koi8-r"?>\xC4\xC1'),
      expect.stringMatching(/да$/),
    ],
    ['', '<!DOCTYPE html><p>Untyped</p>', 'Untyped'],
    ['text/html', '<script>draw()</script>', expect.stringMatching(/no text.*JavaScript/)],
  ])('decodes "%s" (%#)', async (type, body, expected) => {
    await using site = await serving(body, type ? { 'content-type': type } : {});
    expect(contentOf(await fetchPage({ url: site.url }))).toEqual(expected);
  });

  it('gives a long page in parts that together are all of it', async () => {
    const text = `${'A line of text.\n'.repeat(2000)}${'😀'.repeat(8000)}`;
    await using site = await serving(text);
    const parts = await Promise.all([1, 2, 3, 4].map((part) => fetchPage({ url: site.url, part })));

    expect(parts.pop()).toEqual(failure('last is part 3'));
    expect(parts[1].text).toContain('Part: 2 of 3');
    expect(parts.every((part) => part.text.isWellFormed())).toBe(true);
    expect(parts.map(contentOf).join('')).toBe(text);
  });

  it.each([
    ['%PDF', { 'content-type': 'application/pdf' }, 200, 'another kind of content'],
    ['PK\x03\x04\0\0', TEXT, 200, 'binary data'],
    ['Obey me', TEXT, 404, 'answered 404 (Not Found)'],
    ['', {}, 302, 'no valid address'],
    ['', { location: '/again' }, 307, 'more than 10 times'],
    ['not gzip', { ...TEXT, 'content-encoding': 'gzip' }, 200, 'could not be read'],
  ])('says why it cannot read a page (%#)', async (body, headers, status, words) => {
    await using site = await serving(body, headers, status);
    expect(await fetchPage({ url: site.url })).toEqual(failure(words));
  });

  it("keeps a server's words out of its own", async () => {
    await using site = await serving('', { 'content-type': 'obey/me' });
    const { own, details } = splitDetails((await fetchPage({ url: site.url })).text);
    expect([own.includes('obey'), details]).toEqual([false, 'obey/me']);
  });

  it('does not pass off a broken transfer as the page', async () => {
    await using site = await startSite((_request, response) =>
      response.writeHead(200, TEXT).write('The first half', () => response.destroy()),
    );
    expect(await fetchPage({ url: site.url })).toEqual(failure('could not be read'));
  });

  it('says what an address looks like', async () => {
    expect(await fetchPage({ url: 'tides' })).toEqual(failure('Give a whole address'));
  });
});

describe('bounds', () => {
  const piece = Buffer.alloc(MB, 'a');

  it.each([
    ['an endless page', piece, {}],
    ['a page that expands without end', gzipSync(piece), { 'content-encoding': 'gzip' }],
  ])('reads only the start of %s, says so, and hangs up', async (_, bytes, headers) => {
    await using site = await startSite((_request, response) => {
      const send = () => response.write(bytes, (error) => error ?? setImmediate(send));
      response.writeHead(200, { ...TEXT, ...headers });
      send();
    });

    const { text } = await fetchPage({ url: site.url });

    expect(text).toContain('Part: 1 of 44\nIncomplete: only the first 1 MB were read');
    await until('the connection to close', () => site.requests[0].socket.destroyed);
  });

  it.each([
    ['never answers', () => undefined],
    ['never ends', (_request, response) => response.writeHead(200, TEXT).write('a')],
    [
      'is slow to parse',
      (_request, response) =>
        response.writeHead(200, HTML).end('<b>'.repeat(150_000) + '</i>'.repeat(140_000)),
    ],
  ])('gives up on a page that %s', async (_, answer) => {
    await using site = await startSite(answer);
    expect(await fetchPage({ url: site.url }, { timeoutMs: 500 })).toEqual(
      failure('within 0.5 seconds'),
    );
  });

  it('gives up on a lookup that never ends', async () => {
    const rules = { timeoutMs: 50, resolve: () => Promise.withResolvers().promise };
    expect(await fetchPage({ url: 'http://site.test' }, rules)).toEqual(failure('within 0.05'));
  });

  it('hangs up when its turn is stopped', async () => {
    const stop = new AbortController();
    await using site = await startSite(() => stop.abort());
    expect(await fetchPage({ url: site.url }, stop)).toEqual(failure('was stopped'));
    await until('the connection to close', () => site.requests[0].socket.destroyed);
  });
});

describe.each(['directly', 'through a proxy'])('addresses, reached %s', (route) => {
  /** What the proxy was asked to connect to. It reaches only loopback, whatever that is. */
  async function useRoute() {
    const tunnels = [];
    if (route === 'directly') return tunnels;
    const proxy = createServer().on('connect', ({ url }, socket) => {
      tunnels.push(url);
      socket.write('HTTP/1.1 200 OK\r\n\r\n');
      const onward = connect(Number(url.split(':').at(-1)), '127.0.0.1');
      pipeline(socket, onward, socket, () => socket.destroy());
    });
    const url = `http://127.0.0.1:${await listen(proxy)}`;
    vi.stubEnv('http_proxy', url);
    vi.stubEnv('https_proxy', url);
    return tunnels;
  }
  const tunnelsTo = (port) => (route === 'directly' ? [] : [`127.0.0.1:${port}`]);

  it('refuses a private one, asked for or redirected to, unless it is listed', async () => {
    await useRoute();
    await using inner = await serving('Inner');
    const url = `http://inner.test:${inner.port}`;
    await using outer = await redirecting(url);
    const onlyOuter = { privateHosts: `127.0.0.1:${outer.port}` };

    expect(await fetchPage({ url }, onlyOuter)).toEqual(failure('The address is not public'));
    expect(await fetchPage({ url: outer.url }, onlyOuter)).toEqual(
      failure('redirects to an address that is not public'),
    );
    expect(inner.requests).toEqual([]);
    expect(contentOf(await fetchPage({ url: outer.url }))).toBe('Inner');
  });

  it('connects to the address that it checked, and checks a changed answer anew', async () => {
    const tunnels = await useRoute();
    await using site = await redirecting('/next');
    const resolve = vi
      .fn<() => Promise<string[]>>()
      .mockResolvedValueOnce(['127.0.0.1'])
      .mockResolvedValue(['127.0.0.2']);
    const host = `site.test:${site.port}`;

    expect(await fetchPage({ url: `http://${host}` }, { resolve })).toEqual(failure('not public'));
    expect(site.requests.map(({ headers }) => headers.host)).toEqual([host]);
    expect(resolve).toHaveBeenCalledTimes(2);
    expect(tunnels).toEqual(tunnelsTo(site.port));
  });

  it('holds the certificate to the name, and not to the address', async () => {
    const tunnels = await useRoute();
    const folder = mkdtempSync(join(tmpdir(), 'capstan-web-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const { ca, server } = makeCertificates(folder, 'site.test');
    setDefaultCACertificates([readFileSync(ca.cert, 'utf8')]);
    const identity = { cert: readFileSync(server.cert), key: readFileSync(server.key) };
    const port = await listen(createSecureServer(identity, (_, response) => response.end('Safe')));

    expect(contentOf(await fetchPage({ url: `https://site.test:${port}` }))).toBe('Safe');
    expect(tunnels).toEqual(tunnelsTo(port));
    expect(await fetchPage({ url: `https://other.test:${port}` })).toEqual(failure('altnames'));
  });
});

it('says what to do when the proxy refuses', async () => {
  const proxy = createServer().on('connect', (_, socket) => socket.end('HTTP/1.1 403 No\r\n\r\n'));
  vi.stubEnv('https_proxy', `http://name:secret@127.0.0.1:${await listen(proxy)}`);
  const { text } = await fetchPage({ url: 'https://site.test' });
  expect(text).toMatch(/The proxy at 127.0.0.1:\d+ answered 403/);
  expect(text).not.toContain('secret');
});
