import type { OutgoingHttpHeaders } from 'node:http';
import { httpUrl, sendableKey, USUAL_HEADERS } from '../http/address.ts';
import { quirksOf } from './quirks.ts';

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
