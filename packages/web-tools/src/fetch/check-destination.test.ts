import * as fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { checkDestination } from './check-destination.ts';
import { isPublicAddress } from './public-address.ts';

// These addresses are only ever judged. Nothing here looks one up or connects to it.
const PUBLIC = '93.184.215.14';
const words = (text) => text.trim().split(/\s+/);

function check(url, { answers = [], privateHosts = '' } = {}) {
  return checkDestination(new URL(url), { privateHosts, resolve: async () => answers });
}

const notPublic = { verdict: 'refused', reason: expect.stringContaining('is not public') };

it.each(
  words(`
    0.0.0.0 0.255.255.255 10.0.0.0 10.255.255.255 100.64.0.0 100.127.255.255 127.0.0.1
    127.255.255.255 168.63.129.16 169.254.0.0 169.254.255.255 172.16.0.0 172.31.255.255 192.0.0.8
    192.0.2.1 192.88.99.1 192.168.0.0 192.168.255.255 198.18.0.0 198.19.255.255 198.51.100.1
    203.0.113.1 224.0.0.1 239.255.255.255 240.0.0.1 255.255.255.255
    :: ::1 ::10.0.0.1 ::ffff:10.0.0.1 ::ffff:7f00:1 ::ffff:0:10.0.0.1 64:ff9b::10.0.0.1
    64:ff9b:1::1 100::1 2001::1 2001:2::1 2001:db8::1 2002:a00:1:: 3fff::1 4000::1 5f00::1
    fc00::1 fdff::1 fe80::1 fe80::1%eth0 fec0::1 ff02::1 nonsense`),
)('refuses a name that resolves to %s', async (address) => {
  expect(await check('https://site.test', { answers: [address] })).toEqual(notPublic);
});

it.each(
  words(`
    9.255.255.255 11.0.0.0 100.63.255.255 100.128.0.0 172.15.255.255 172.32.0.0 192.169.0.0
    198.20.0.0 223.255.255.255 2606:2800:21f::1 2a00::1 64:ff9b::${PUBLIC}`),
)('admits a name that resolves to %s', async (address) => {
  expect(await check('https://site.test', { answers: [address] })).toEqual({
    verdict: 'checked',
    addresses: [address],
  });
});

it.each(
  words(`
    2130706433 0x7f000001 0177.0.0.1 0x7f.1 127.1 127.0.0.1. 0 %31%32%37.0.0.1 ①②⑦.0.0.1
    [0:0:0:0:0:0:0:1] [::ffff:127.0.0.1] [::FFFF:A00:1]`),
)('sees through the spelling %s', async (host) => {
  expect(await check(`http://${host}/`, { answers: [PUBLIC] })).toEqual(notPublic);
});

it('lets no IPv6 form make an IPv4 address public', async () => {
  const first = fc.constantFrom(0, 10, 127, 224, 255);
  const rest = fc.tuple(fc.nat(255), fc.nat(255), fc.nat(255));
  const forms = ['::', '::ffff:', '::ffff:0:', '64:ff9b::', '64:ff9b:1::', '2001:0::'];
  const samples = await fc.sample(fc.tuple(first, rest), { seed: 1, numRuns: 200 });
  const addresses = samples.flatMap(([a, [b, c, d]]) => {
    const groups = `${(a * 256 + b).toString(16)}:${(c * 256 + d).toString(16)}`;
    return [...forms.map((prefix) => prefix + groups), `2002:${groups}::`];
  });
  expect(addresses.filter((address) => isPublicAddress(address))).toEqual([]);
});

it('refuses a name if any one of its addresses is not public', async () => {
  expect(await check('http://site.test', { answers: [PUBLIC, '10.0.0.1'] })).toEqual(notPublic);
});

it.each([
  ['file:///notes.txt', 'not an http or https address'],
  ['ftp://site.test/', 'not an http or https address'],
  ['data:text/plain,hi', 'not an http or https address'],
  [`http://site.test/${'a'.repeat(2048)}`, 'up to 2048 characters'],
  ['http://name:word@site.test/', 'a user or a password'],
])('refuses %# without a lookup, which could itself carry data out', async (url, reason) => {
  const resolve = vi.fn<() => Promise<string[]>>();
  const destination = await checkDestination(new URL(url), { privateHosts: '', resolve });
  expect(destination.reason).toContain(reason);
  expect(resolve).not.toHaveBeenCalled();
});

it('says when a name is unknown', async () => {
  const reach = { privateHosts: '', resolve: () => Promise.reject(new Error('ENOTFOUND')) };
  const { reason } = await checkDestination(new URL('http://site.test'), reach);
  expect(reason).toContain('could not be found');
});

it.each([
  ['http://wiki.corp.test/', '10.9.0.1', 'listed'],
  ['http://old.wiki.corp.test/', '10.9.0.1', 'listed'],
  ['http://notwiki.corp.test/', '10.9.0.1', 'refused'],
  ['http://wiki.corp.test.other.test/', '10.9.0.1', 'refused'],
  ['https://docs.test:8443/', '10.9.0.1', 'listed'],
  ['https://docs.test/', '10.9.0.1', 'refused'],
  ['http://any.test/', '10.2.3.4', 'checked'],
  ['http://any.test/', 'fd00:1::5', 'checked'],
  ['http://any.test/', '10.3.0.0', 'refused'],
])('makes only the exceptions that the operator lists: %s at %s', async (url, answer, verdict) => {
  const privateHosts = 'wiki.corp.test, docs.test:8443,10.2.0.0/16 fd00:1::/32';
  expect(await check(url, { answers: [answer], privateHosts })).toMatchObject({ verdict });
});
