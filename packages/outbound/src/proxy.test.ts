import { expect, it } from 'vitest';
import { proxyFor } from './proxy.ts';

const env = { HTTPS_PROXY: 'http://secure.test:3128', HTTP_PROXY: 'plain.test:8080' };
const hostFor = (url: string, more = {}) => proxyFor(new URL(url), { ...env, ...more })?.url.host;

it('takes the proxy of the protocol, in lower case first', () => {
  expect(hostFor('https://a.test')).toBe('secure.test:3128');
  expect(hostFor('http://a.test')).toBe('plain.test:8080');
  expect(hostFor('https://a.test', { https_proxy: 'lower.test:1' })).toBe('lower.test:1');
  expect(hostFor('https://a.test', { HTTPS_PROXY: ' ' })).toBeUndefined();
});

it.each(['http://localhost:1', 'https://127.0.0.1', 'http://[::1]:1', 'http://web.test:3000/a'])(
  'reaches %s, which is its own, directly',
  (url) => {
    expect(hostFor(url, { CAPSTAN_WEB_URL: 'http://web.test:3000' })).toBeUndefined();
  },
);

it.each([
  ['*', 'https://a.test', true],
  ['other.test, CORP.test', 'https://api.corp.test', true],
  ['.corp.test', 'https://corp.test', true],
  ['corp.test', 'https://notcorp.test', false],
  ['corp.test:443', 'https://corp.test', true],
  ['corp.test:8443', 'https://corp.test', false],
  ['192.0.2.0/24', 'http://192.0.2.7', true],
  ['192.0.2.0/24', 'http://198.51.100.7', false],
  ['2001:db8::/32', 'http://[2001:db8::1]', true],
  ['192.0.2.0/99,,', 'http://192.0.2.7', false],
])('with NO_PROXY=%s, exempts %s: %s', (NO_PROXY, url, isExempt) => {
  expect(hostFor(url, { NO_PROXY }) === undefined).toBe(isExempt);
});

it.each(['socks5://proxy.test', 'http://me:hunter2/x@proxy.test', 'http://me:hunter2%@proxy.test'])(
  'fails on the proxy %s, without going around it or quoting it',
  (HTTPS_PROXY) => {
    expect(() => hostFor('https://a.test', { HTTPS_PROXY })).toThrow(/^HTTPS_PROXY (?!.*hunter2)/);
  },
);
