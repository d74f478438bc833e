import { isIP, isIPv6 } from 'node:net';
import { isOnHostList } from '@capstan/outbound';
import { isWebAddress, MAX_URL_LENGTH } from '../sources.ts';
import { isPublicAddress } from './public-address.ts';

export interface Reach {
  /** The operator's exceptions, written like `NO_PROXY`. */
  privateHosts: string;
  resolve: (name: string) => Promise<string[]>;
}

export type Destination =
  | { verdict: 'checked'; addresses: [string, ...string[]] }
  /** The operator vouches for the host, wherever it is. */
  | { verdict: 'listed' }
  | { verdict: 'refused'; reason: string };

/** Whether a URL may be fetched, and from which addresses. A name is looked up once. */
export async function checkDestination(url: URL, reach: Reach): Promise<Destination> {
  if (!isWebAddress(url)) {
    return refused(`is not an http or https address of up to ${MAX_URL_LENGTH} characters`);
  }
  if (url.username || url.password) return refused('holds a user or a password');
  if (isOnHostList(url, reach.privateHosts)) return { verdict: 'listed' };

  // `URL` has already turned every other spelling of an address into the usual one.
  const host = url.hostname.replaceAll(/[[\]]/g, '');
  const [first, ...others] = isIP(host) ? [host] : await reach.resolve(host).catch(() => []);
  if (first === undefined) return refused('names a host that could not be found');
  return [first, ...others].every((address) => isAllowed(address, url, reach))
    ? { verdict: 'checked', addresses: [first, ...others] }
    : refused('is not public. An operator can allow a host in CAPSTAN_WEB_PRIVATE_HOSTS');
}

function isAllowed(address: string, { protocol, port }: URL, { privateHosts }: Reach): boolean {
  if (isPublicAddress(address)) return true;
  const url = URL.parse(`${protocol}//${isIPv6(address) ? `[${address}]` : address}:${port}`);
  return url !== null && isOnHostList(url, privateHosts);
}

function refused(reason: string): Destination {
  return { verdict: 'refused', reason };
}
