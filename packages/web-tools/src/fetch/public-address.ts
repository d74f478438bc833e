import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';

// All other IPv6 space is local, multicast, unassigned, or IPv4 in another spelling.
const GLOBAL_UNICAST = ipaddr.IPv6.parseCIDR('2000::/3');
// Where a network without IPv4 finds IPv4 hosts.
const NAT64 = ipaddr.IPv6.parseCIDR('64:ff9b::/96');
// A cloud's host agent, which has a public number but answers only its own machines.
const AZURE_WIRE_SERVER = '168.63.129.16';

/** Whether an address is in none of IANA's special ranges. Anything that is no address is not. */
export function isPublicAddress(text: string): boolean {
  if (isIP(text) === 0 || text.includes('%')) return false;
  const address = ipaddr.parse(text);
  if (address instanceof ipaddr.IPv4) {
    return address.range() === 'unicast' && text !== AZURE_WIRE_SERVER;
  }
  if (address.match(NAT64)) return isPublicAddress(address.toByteArray().slice(12).join('.'));
  return address.match(GLOBAL_UNICAST) && address.range() === 'unicast';
}
