import { Fault } from '../failures/fault.ts';

export const USUAL_HEADERS = { 'user-agent': 'capstan', 'accept-encoding': 'identity' };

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
