import { isIP, isIPv4, type LookupFunction } from 'node:net';
import { Client, ProxyAgent, type Dispatcher } from 'undici';
import { noteFailures } from './dispatcher.ts';
import { proxyFor } from './proxy.ts';

/**
 * Sockets for one origin that lead to the given addresses, whatever its name resolves to by now.
 * The certificate is still checked against the name. Destroy it after use.
 */
export function pinnedDispatcher(url: URL, addresses: [string, ...string[]]): Dispatcher {
  const proxy = proxyFor(url);
  if (!proxy) return new Client(url.origin, { connect: { lookup: answerWith(addresses) } });

  // A proxy that is given a name looks it up again, so it is asked for a tunnel to an address.
  const pinned = new URL(url.origin);
  pinned.hostname = addresses.find((address) => isIPv4(address)) ?? `[${addresses[0]}]`;
  const servername = pinned.hostname === url.hostname ? undefined : url.hostname;
  return new ProxyAgent({ uri: proxy.url.href, proxyTunnel: true, requestTls: { servername } })
    .compose((dispatch) => (options, handler) => {
      const headers = { ...(options.headers as Record<string, string>), host: url.host };
      return dispatch({ ...options, origin: pinned.origin, headers }, handler);
    })
    .compose(noteFailures(proxy));
}

function answerWith(addresses: [string, ...string[]]): LookupFunction {
  const found = addresses.map((address) => ({ address, family: isIP(address) }));
  // A socket expects no answer before it has finished asking.
  return (_name, { all }, answer) =>
    setImmediate(() => answer(null, all ? found : addresses[0], isIP(addresses[0])));
}
