import http, { type ClientRequest, type RequestOptions } from 'node:http';
import https from 'node:https';
import { noteProxy } from './advice.ts';
import { proxyFor } from './proxy.ts';

const POOL = { keepAlive: true, timeout: 30_000 };

/** By protocol and proxy. */
const agents = new Map<string, http.Agent>();

/**
 * A request on a kept connection, for streams that `fetch` would make too costly. It throws if the
 * proxy's variable is unusable.
 */
export function outboundRequest(url: URL, options: RequestOptions): ClientRequest {
  const client = url.protocol === 'https:' ? https : http;
  const proxy = proxyFor(url);
  const through = proxy?.url.href;
  const key = `${url.protocol}${through ?? ''}`;
  const agent =
    agents.get(key) ??
    new client.Agent({ ...POOL, proxyEnv: { HTTP_PROXY: through, HTTPS_PROXY: through } });
  agents.set(key, agent);

  const request = client.request(url, { ...options, agent });
  return proxy ? request.on('error', (error) => noteProxy(error, proxy)) : request;
}
