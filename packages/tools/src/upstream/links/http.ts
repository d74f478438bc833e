import { outboundDispatcher } from '@capstan/outbound';
import type { FetchLike } from '@modelcontextprotocol/client';
import { fetch, type Dispatcher, type RequestInit } from 'undici';
import type { Credential } from '../accounts.ts';
import { currentExchange, MAX_ANSWER_MB, type Exchange } from '../exchange.ts';
import { HttpRefusal } from '../http-refusal.ts';
import { Mishap } from '../mishap.ts';

/** How long a handshake, a notice or a farewell may take. */
export const HOUSEKEEPING_MS = 10_000;

// Each request has a deadline of its own, which may be longer than undici's five minutes.
const UNTIMED = { headersTimeout: 0, bodyTimeout: 0 };

interface HttpOptions {
  /** The user's latest, for requests that belong to no exchange. */
  credential: () => Credential;
  /** The error statuses that the transport reads for itself. Any other is an `HttpRefusal`. */
  passes: number[];
}

/** The sockets of one connection, and the fetch through which the SDK uses them. */
export class Http {
  readonly #kept = outboundDispatcher(UNTIMED);
  readonly #fresh = outboundDispatcher({ ...UNTIMED, pipelining: 0 });
  readonly #options: HttpOptions;

  constructor(options: HttpOptions) {
    this.#options = options;
  }

  readonly fetch: FetchLike = async (url, init = {}) => {
    const exchange = currentExchange.getStore();
    const credential = exchange?.credential ?? this.#options.credential();
    const agent = exchange?.needsFreshSocket ? this.#fresh : this.#kept;
    const isStanding = !exchange && (init.method ?? 'GET') === 'GET';
    const deadline = isStanding ? null : (exchange?.signal ?? AbortSignal.timeout(HOUSEKEEPING_MS));
    const response = await fetch(url, {
      ...(init as RequestInit),
      headers: [
        ...new Headers(init.headers),
        ...Object.entries({ ...exchange?.headers, ...credential.headers }),
      ],
      signal: AbortSignal.any([init.signal, deadline].filter((signal) => signal != null)),
      dispatcher: exchange ? agent.compose(noteSending(exchange)) : agent,
    });

    const { status, statusText, headers } = response;
    if (exchange && status !== 202 && /event-stream/i.test(headers.get('content-type') ?? '')) {
      exchange.streaming = true;
    }
    const body = response.body as ReadableStream<Uint8Array> | null;
    const bounded = body?.pipeThrough(limitSize(isStanding, exchange));
    const answer = new Response(bounded, { status, statusText, headers: [...headers] });
    if (status < 400 || this.#options.passes.includes(status)) return answer;
    throw new HttpRefusal(answer, await answer.text().catch(() => ''), credential);
  };

  async close(): Promise<void> {
    await Promise.all([this.#kept.destroy(), this.#fresh.destroy()]);
  }
}

// undici starts a request only once it has a connected socket, after any TLS handshake.
function noteSending(exchange: Exchange): Dispatcher.DispatcherComposeInterceptor {
  return (dispatch) => (options, handler) => {
    const start = handler.onRequestStart?.bind(handler);
    handler.onRequestStart = (controller, context) => {
      exchange.sent = true;
      start?.(controller, context);
    };
    return dispatch(options, handler);
  };
}

/** A standing stream carries any number of answers, so its limit holds for each event. */
function limitSize(
  isStanding: boolean,
  exchange?: Exchange,
): TransformStream<Uint8Array, Uint8Array> {
  let bytes = 0;
  return new TransformStream({
    transform(chunk, controller) {
      bytes = isStanding && endsEvent(chunk) ? 0 : bytes + chunk.byteLength;
      if (bytes <= MAX_ANSWER_MB * 1e6) return controller.enqueue(chunk);
      const cause = `its answer is larger than ${MAX_ANSWER_MB} MB`;
      exchange?.end(cause);
      controller.error(new Mishap(cause));
    },
  });
}

function endsEvent({ buffer, byteOffset, byteLength }: Uint8Array): boolean {
  const bytes = Buffer.from(buffer, byteOffset, byteLength);
  return bytes.includes('\n\n') || bytes.includes('\n\r\n');
}
