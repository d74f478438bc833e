import { extractWWWAuthenticateParams, type FetchLike } from '@modelcontextprotocol/client';
import { OAuthFailure, unreachable } from './talk.ts';

export type Challenge = ReturnType<typeof extractWWWAuthenticateParams>;

const PROBES: RequestInit[] = [
  {
    method: 'POST',
    headers: { 'content-type': 'application/json', accept: 'application/json, text/event-stream' },
    body: JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/list' }),
  },
  // A legacy SSE server guards only this.
  { headers: { accept: 'text/event-stream' } },
];

/** Reads a `WWW-Authenticate` header. */
export function readChallenge(header: string | undefined): Challenge {
  const headers: Record<string, string> = header ? { 'www-authenticate': header } : {};
  return extractWWWAuthenticateParams(new Response(null, { headers }));
}

/** What a server tells a stranger about signing in. */
export async function askForChallenge(url: string, fetch: FetchLike): Promise<Challenge> {
  for (const probe of PROBES) {
    const response = await fetch(url, probe).catch((error: unknown) => {
      throw new OAuthFailure(`it ${unreachable(error)}`);
    });
    await response.body?.cancel();
    if (response.status === 401) return extractWWWAuthenticateParams(response);
    if (![404, 405].includes(response.status)) break;
  }
  return {};
}
