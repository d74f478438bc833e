import { Readable } from 'node:stream';
import { send } from './send.ts';

/**
 * A `fetch` for providers' SDKs, with all that `send` does: it resolves once a successful answer
 * begins, within `idleMs`, and otherwise rejects with a `Fault` or the signal's reason.
 */
export function providerFetch(idleMs: number): typeof fetch {
  return async (input, init) => {
    const request = new Request(input, { ...init, signal: null });
    const given = init?.signal ?? (input instanceof Request ? input.signal : undefined);
    const signal = given ?? request.signal;
    const response = await send({
      url: new URL(request.url),
      headers: { ...Object.fromEntries(request.headers), 'accept-encoding': 'identity' },
      body: request.body ? await request.text() : undefined,
      idleMs,
      signal,
    });

    const hangUp = (): void => void response.destroy(signal.reason as Error);
    signal.addEventListener('abort', hangUp);
    response.on('close', () => signal.removeEventListener('abort', hangUp));
    const headers = Object.entries(response.headersDistinct).map(
      ([name, values = []]): [string, string] => [name, values.join(', ')],
    );
    return new Response(Readable.toWeb(response) as ReadableStream<Uint8Array>, { headers });
  };
}
