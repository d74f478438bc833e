import { STATUS_CODES } from 'node:http';
import { outboundDispatcher, pinnedDispatcher } from '@capstan/outbound';
import { fetch, type Response } from 'undici';
import { WebFailure } from '../failure.ts';
import { readBody, type Body } from '../read-body.ts';
import { mediaOf, type Media } from '../text/media.ts';
import { checkDestination, type Reach } from './check-destination.ts';

const MAX_REDIRECTS = 10;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);
const HEADERS = {
  accept: 'text/html, application/xhtml+xml, text/*;q=0.9, application/json;q=0.9, */*;q=0.1',
  'user-agent': 'Mozilla/5.0 (compatible; Capstan)',
};

export interface DownloadRules extends Reach {
  maxBytes: number;
}

export interface Download extends Body, Media {
  /** Where the redirects ended. */
  url: URL;
}

/** Follows redirects by itself, since each of them is checked like the first address. */
export async function download(
  start: URL,
  rules: DownloadRules,
  signal: AbortSignal,
): Promise<Download> {
  let url = start;
  for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
    const destination = await checkDestination(url, rules);
    if (destination.verdict === 'refused') {
      const subject = redirects > 0 ? 'The page redirects to an address that' : 'The address';
      throw new WebFailure(`${subject} ${destination.reason}.`, url.href);
    }
    const dispatcher =
      destination.verdict === 'listed'
        ? outboundDispatcher()
        : pinnedDispatcher(url, destination.addresses);
    try {
      const response = await fetch(url, {
        dispatcher,
        signal,
        headers: HEADERS,
        redirect: 'manual',
      });
      if (!REDIRECTS.has(response.status)) return await contentOf(response, url, rules.maxBytes);
      url = nextAddress(response, url);
    } finally {
      await dispatcher.destroy();
    }
  }
  throw new WebFailure(`The page redirects more than ${MAX_REDIRECTS} times.`);
}

function nextAddress({ headers }: Response, url: URL): URL {
  // Headers arrive as Latin-1, and servers that leave an address unescaped mean UTF-8.
  const location = Buffer.from(headers.get('location') ?? '', 'latin1').toString();
  const next = location && URL.parse(location, url.href);
  if (!next) throw new WebFailure('The page redirects, but to no valid address.', location);
  return next;
}

async function contentOf(response: Response, url: URL, maxBytes: number): Promise<Download> {
  const { ok, status, headers, body } = response;
  if (!ok) {
    const name = STATUS_CODES[status] ?? 'unknown';
    throw new WebFailure(`The page's server answered ${status} (${name}).`, url.href);
  }
  const type = headers.get('content-type');
  const media = mediaOf(type);
  if (!media) {
    throw new WebFailure(
      'Only HTML, plain text, JSON and XML can be read, and this is another kind of content. ' +
        'The person can download it, and upload it to the thread.',
      String(type),
    );
  }
  return { url, ...media, ...(await readBody(body, maxBytes)) };
}
