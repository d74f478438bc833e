import type { ClientRequest, IncomingMessage, OutgoingHttpHeaders } from 'node:http';
import { outboundRequest } from '@capstan/outbound';
import { connectionFault, statusFault } from '../failures/classify.ts';
import { complaintInText } from '../failures/complaint.ts';
import { Fault } from '../failures/fault.ts';
import { readText } from './read-text.ts';

export interface Outgoing {
  url: URL;
  headers: OutgoingHttpHeaders;
  /** With a body the request is a POST, and without one a GET. */
  body?: string;
  idleMs: number;
  signal: AbortSignal;
}

const REDIRECTS = new Set([301, 302, 307, 308]);
const MAX_REDIRECTS = 3;
const MAX_ERROR_LENGTH = 65_536;
const ERROR_BODY_WAIT_MS = 2000;

/** Resolves once a successful answer begins. Rejects with a `Fault`, or the signal's reason. */
export async function send(outgoing: Outgoing, redirects = 0): Promise<IncomingMessage> {
  const response = await open(outgoing);
  const { statusCode: status = 0, headers } = response;
  if (status >= 200 && status < 300) return response;

  if (status < 400 && headers.location) {
    response.destroy();
    const url = URL.parse(headers.location, outgoing.url.href);
    // The key and the conversation go only to the origin that the operator named.
    if (url?.origin === outgoing.url.origin && REDIRECTS.has(status) && redirects < MAX_REDIRECTS) {
      return send({ ...outgoing, url }, redirects + 1);
    }
    throw new Fault('denied', `answered ${status}, a redirect that was not followed`, {
      accepted: false,
      words: url ? url.origin + url.pathname : undefined,
    });
  }

  const body = await readText(response, {
    maxLength: MAX_ERROR_LENGTH,
    waitMs: Math.min(outgoing.idleMs, ERROR_BODY_WAIT_MS),
    signal: outgoing.signal,
  });
  throw statusFault(status, headers, complaintInText(body));
}

export function silence(ms: number, accepted: boolean): Fault {
  return new Fault('transient', `was silent for ${ms / 1000} s`, { accepted });
}

function begin({ url, headers, body }: Outgoing): ClientRequest {
  try {
    return outboundRequest(url, { method: body === undefined ? 'GET' : 'POST', headers });
  } catch (error) {
    throw connectionFault(error as Error, url, false);
  }
}

// A kept connection that breaks is a failure like any other: the request may have been worked on,
// so only the journal may repeat it, on the record.
function open(outgoing: Outgoing): Promise<IncomingMessage> {
  const { url, body, idleMs, signal } = outgoing;
  signal.throwIfAborted();
  const request = begin(outgoing);

  return new Promise((resolve, reject) => {
    let sent = false;
    let waiting = true;
    const timer = setTimeout(() => giveUp(silence(idleMs, sent)), idleMs);
    const onAbort = (): void => giveUp(signal.reason);

    function stopWaiting(): void {
      waiting = false;
      clearTimeout(timer);
      signal.removeEventListener('abort', onAbort);
    }

    function giveUp(reason: unknown): void {
      stopWaiting();
      request.destroy();
      reject(reason);
    }

    signal.addEventListener('abort', onAbort);
    request.on('response', (response) => {
      stopWaiting();
      resolve(response);
    });
    request.on('error', (error: NodeJS.ErrnoException) => {
      if (!waiting) return;
      stopWaiting();
      reject(connectionFault(error, url, sent));
    });
    request.end(body, () => (sent = !request.socket?.connecting && !request.socket?.destroyed));
  });
}
