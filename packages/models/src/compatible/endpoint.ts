import type { OutgoingHttpHeaders } from 'node:http';
import { Fault } from '../failures/fault.ts';
import { quirksOf } from './quirks.ts';

export const USUAL_HEADERS = { 'user-agent': 'capstan', 'accept-encoding': 'identity' };

/** The address and headers for one route of an OpenAI-compatible server. */
export function endpoint(
  baseUrl: string,
  route: 'chat/completions' | 'models',
  apiKey: string | undefined,
): { url: URL; headers: OutgoingHttpHeaders } {
  const url = httpUrl(baseUrl);
  // People often paste the address of the route itself.
  const base = url.pathname.replace(/\/+$/, '').replace(/\/chat\/completions$/, '');
  url.pathname = `${base}/${route}`;

  const key = sendableKey(apiKey);
  const { headers, keyHeader } = quirksOf(baseUrl);
  return {
    url,
    headers: {
      ...USUAL_HEADERS,
      ...headers,
      ...(key && { authorization: `Bearer ${key}` }),
      ...(key && keyHeader && { [keyHeader]: key }),
    },
  };
}

export function httpUrl(baseUrl: string): URL {
  const url = URL.parse(baseUrl);
  if (url && ['http:', 'https:'].includes(url.protocol)) return url;
  throw new Fault('denied', 'has no http or https base URL', { accepted: false });
}

/** Empty if there is none. */
export function sendableKey(apiKey = ''): string {
  const key = apiKey.trim();
  if (!/[^\x20-\x7e]/.test(key)) return key;
  throw new Fault('denied', 'has a key that is not one line of ASCII', { accepted: false });
}
