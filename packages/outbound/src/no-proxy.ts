import { BlockList, isIP } from 'node:net';

/**
 * Whether a `NO_PROXY` list names an address. An entry is `*`, a range such as `10.0.0.0/8`, or a
 * host with an optional port. A name stands for its subdomains too.
 */
export function isExempt(url: URL, list: string): boolean {
  const host = bare(url.hostname);
  const port = url.port || (url.protocol === 'https:' ? '443' : '80');
  const entries = list.toLowerCase().split(/[\s,]+/);
  return entries.some((entry) => {
    if (entry === '*') return true;
    if (entry.includes('/')) return isInRange(host, entry);
    const [, name = entry, onlyPort = port] = /^(\[.*\]|[^:]*):(\d+)$/.exec(entry) ?? [];
    const domain = bare(name).replace(/^\*?\./, '');
    return onlyPort === port && domain !== '' && `.${host}`.endsWith(`.${domain}`);
  });
}

function bare(host: string): string {
  return host.replaceAll(/[[\]]|\.$/g, '');
}

function isInRange(host: string, range: string): boolean {
  const [, network = '', bits] = /^(.+)\/(\d+)$/.exec(range) ?? [];
  const version = isIP(network);
  if (version === 0 || isIP(host) !== version) return false;
  if (Number(bits) > (version === 4 ? 32 : 128)) return false;
  const family = version === 4 ? 'ipv4' : 'ipv6';
  const addresses = new BlockList();
  addresses.addSubnet(network, Number(bits), family);
  return addresses.check(host, family);
}
