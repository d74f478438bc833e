import { type IncomingHttpHeaders, STATUS_CODES } from 'node:http';
import { networkAdvice } from '@capstan/outbound';
import type { Complaint } from './complaint.ts';
import { Fault } from './fault.ts';
import type { FailureKind } from './model-error.ts';
import { overflowIn } from './overflow.ts';
import { retryAfterMs, waitNamedIn } from './retry-delay.ts';

type Signs = [kind: FailureKind, sign: RegExp][];

// These outrank the status: an empty account comes as 429 or 400.
const DECISIVE_SIGNS: Signs = [
  ['denied', /insufficient[_ ](quota|balance|credits)|credit balance|billing_(hard|not)/i],
  ['denied', /api[_ ]key[_ ](not valid|invalid)|(invalid|incorrect)[_ ]api[_ ]key/i],
  // Some providers answer 403 for content, as they do for a key without rights.
  ['rejected', /flagged|content[_ ](filter|policy|moderation)|requires moderation/i],
  // The model wrote a call that the server could not parse, and may do better next time.
  ['transient', /tool_use_failed/],
];

const SIGNS_WITHOUT_STATUS: Signs = [
  ['denied', /authentication|permission|unauthori[sz]ed|not_found/i],
  ['rejected', /invalid_request|invalid_argument|bad_?request|content_(filter|policy)/i],
];

const TRANSIENT_STATUSES = new Set([408, 409, 423, 424, 425, 429, 498, 499]);
const REJECTING_STATUSES = new Set([400, 413, 422]);
const LASTING_SERVER_STATUSES = new Set([501, 505, 511]);

const TLS_FAILURE = /CERT|SELF_SIGNED|UNABLE_TO_|^ERR_TLS_|WRONG_VERSION|^EPROTO$/;

const PROXY_CREDENTIALS = 'Put a user and a password that the proxy accepts in HTTP_PROXY.';

/** An answer whose HTTP status is an error. */
export function statusFault(
  status: number,
  headers: IncomingHttpHeaders,
  complaint: Complaint,
): Fault {
  // A gateway that limits the size of bodies is, to us, a smaller window.
  const overflow = overflowIn(complaint) ?? (status === 413 ? {} : undefined);
  const kind = overflow
    ? 'rejected'
    : (kindBySigns(DECISIVE_SIGNS, complaint) ?? kindOfStatus(status));
  return new Fault(kind, `answered ${status} ${STATUS_CODES[status] ?? ''}`.trim(), {
    accepted: false,
    status,
    words: complaint.words,
    overflow,
    retryAfterMs: retryAfterMs(headers) ?? waitNamedIn(complaint.words),
    advice: status === 407 ? PROXY_CREDENTIALS : undefined,
  });
}

/** An error inside an answer that began as a success. */
export function reportedFault(complaint: Complaint): Fault {
  const { status, words } = complaint;
  const conduct = status ? `reported error ${status}` : 'reported an error';
  const overflow = overflowIn(complaint);
  // No provider bills a request that it could not read to its end.
  if (overflow) return new Fault('rejected', conduct, { accepted: false, status, words, overflow });
  const kind =
    kindBySigns(DECISIVE_SIGNS, complaint) ??
    (status ? kindOfStatus(status) : kindBySigns(SIGNS_WITHOUT_STATUS, complaint)) ??
    'transient';
  return new Fault(kind, conduct, { accepted: true, status, words });
}

/** A connection that failed before any answer began. */
export function connectionFault(error: NodeJS.ErrnoException, url: URL, sent: boolean): Fault {
  const advice = networkAdvice(error);
  if (advice) {
    const conduct = `at ${url.host} could not be reached`;
    return new Fault(advice.lasting ? 'denied' : 'transient', conduct, {
      accepted: false,
      advice: advice.text,
    });
  }
  const code = error.code ?? '';
  const words = error.message || code;
  if (TLS_FAILURE.test(code)) {
    const conduct = `at ${url.host} could not be reached securely`;
    return new Fault('denied', conduct, { accepted: false, words });
  }
  if (code.startsWith('HPE_')) {
    return new Fault('denied', `at ${url.host} does not speak HTTP`, { accepted: false, words });
  }
  const conduct = sent ? 'hung up without answering' : 'could not be reached';
  return new Fault('transient', `at ${url.host} ${conduct}`, { accepted: sent, words });
}

function kindBySigns(signs: Signs, { words, codes }: Complaint): FailureKind | undefined {
  return signs.find(([, sign]) => sign.test(`${codes} ${words}`))?.[0];
}

function kindOfStatus(status: number): FailureKind {
  if (REJECTING_STATUSES.has(status)) return 'rejected';
  if (TRANSIENT_STATUSES.has(status)) return 'transient';
  return status >= 500 && !LASTING_SERVER_STATUSES.has(status) ? 'transient' : 'denied';
}
