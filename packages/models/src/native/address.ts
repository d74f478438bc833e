import type { OutgoingHttpHeaders } from 'node:http';
import type { ProviderKind } from '@capstan/contracts';
import { httpUrl, sendableKey, USUAL_HEADERS } from '../http/address.ts';

export type NativeKind = Exclude<ProviderKind, 'openai-compatible'>;

interface Rules {
  /** The API's root, from whichever of its addresses a person pasted. */
  root: (path: string) => string;
  keyHeader: (key: string) => OutgoingHttpHeaders;
  headers?: OutgoingHttpHeaders;
}

const RULES: Record<NativeKind, Rules> = {
  openai: {
    root: (path) => path.replace(/\/(responses|chat\/completions)$/, '') || '/v1',
    keyHeader: (key) => ({ authorization: `Bearer ${key}` }),
  },
  azure: {
    root: (path) =>
      `${path.replace(/\/(openai(\/(v1|deployments|responses)\b.*)?|api\/projects\/.*|models(\/.*)?|v1)$/, '')}/openai/v1`,
    keyHeader: (key) => ({ 'api-key': key }),
  },
  anthropic: {
    root: (path) => `${path.replace(/\/v1(\/messages)?$/, '')}/v1`,
    keyHeader: (key) => ({ 'x-api-key': key }),
    headers: { 'anthropic-version': '2023-06-01' },
  },
  google: {
    root: (path) => /^.*\/v1(alpha|beta)?(?=\/|$)/.exec(path)?.[0] ?? `${path}/v1beta`,
    keyHeader: (key) => ({ 'x-goog-api-key': key }),
  },
};

export interface Account {
  kind: NativeKind;
  baseUrl: string;
  apiKey?: string;
}

export function rootOf({ kind, baseUrl }: Account): URL {
  const url = httpUrl(baseUrl);
  url.pathname = RULES[kind].root(url.pathname.replace(/\/+$/, ''));
  // The portal's addresses name a dated version, which Azure's v1 API refuses.
  if (kind === 'azure') url.searchParams.delete('api-version');
  return url;
}

/** The address and headers for one route, which may have a query. */
export function addressOf(
  account: Account,
  route: string,
): { url: URL; headers: OutgoingHttpHeaders } {
  const { headers, keyHeader } = RULES[account.kind];
  const [path, query] = route.split('?');
  const url = rootOf(account);
  url.pathname += `/${path}`;
  for (const [name, value] of new URLSearchParams(query)) url.searchParams.set(name, value);
  const key = sendableKey(account.apiKey);
  return { url, headers: { ...USUAL_HEADERS, ...headers, ...(key && keyHeader(key)) } };
}
