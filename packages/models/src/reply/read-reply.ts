import type { IncomingMessage } from 'node:http';
import type { ModelReply } from '@capstan/contracts';
import { Fault } from '../failures/fault.ts';
import { silence } from '../http/send.ts';
import { BodyParser } from './body-parser.ts';
import type { ReplyReader } from './reply-reader.ts';

// Usage follows the finish reason, and a server may then neither say `[DONE]` nor hang up.
const CLOSING_WAIT_MS = 1500;

// Keep-alives show that a slow model is at work, but must not hold a call for ever.
const IDLE_PERIODS_WITHOUT_OUTPUT = 5;

/** Reads a successful response to its end. Rejects with a `Fault`, or the signal's reason. */
export function readReply(
  response: IncomingMessage,
  builder: ReplyReader,
  { idleMs, signal }: { idleMs: number; signal: AbortSignal },
): Promise<ModelReply> {
  const { promise, resolve, reject } = Promise.withResolvers<ModelReply>();
  const parser = new BodyParser(builder, response.headers['content-type']);
  const stalledMs = idleMs * IDLE_PERIODS_WITHOUT_OUTPUT;
  const idle = setTimeout(() => close(silence(idleMs, true)), idleMs);
  const stalled = setTimeout(() => close(stall(stalledMs)), stalledMs);
  let closing: NodeJS.Timeout | undefined;

  function onData(piece: string): void {
    const sizeBefore = builder.size;
    try {
      parser.feed(piece);
    } catch (error) {
      return settle(error);
    }
    if (signal.aborted) return;
    if (parser.done) return settle();
    idle.refresh();
    if (builder.finished) closing ??= setTimeout(close, CLOSING_WAIT_MS);
    if (builder.size > sizeBefore) {
      stalled.refresh();
      closing?.refresh();
    }
  }

  /** No more will be read, so what has arrived is all that there is. */
  function close(fault?: Fault): void {
    try {
      parser.end();
      settle(fault);
    } catch (error) {
      settle(fault ?? error);
    }
  }

  function settle(failure?: unknown): void {
    for (const timer of [idle, stalled, closing]) clearTimeout(timer);
    signal.removeEventListener('abort', onAbort);
    response.off('data', onData).off('close', onClose);
    if (parser.done && keepsConnections(response)) drain(response);
    else response.destroy();

    // A finished answer has been paid for, and is kept whatever the provider does next.
    const harmless = failure instanceof Fault && builder.finished;
    if (failure !== undefined && !harmless) reject(failure);
    else resolve(Promise.try(() => builder.build()));
  }

  const onAbort = (): void => settle(signal.reason);
  const onClose = (): void => close();
  response.setEncoding('utf8').on('data', onData).on('close', onClose);
  signal.addEventListener('abort', onAbort);
  if (signal.aborted) onAbort();
  else if (response.closed) onClose();
  return promise;
}

function stall(ms: number): Fault {
  const conduct = `kept the connection alive, but wrote nothing for ${ms / 1000} s`;
  return new Fault('transient', conduct, { accepted: true });
}

/** llama.cpp promises to, but hangs up just after a stream, on whatever call has come next. */
function keepsConnections({ headers }: IncomingMessage): boolean {
  return headers.server !== 'llama.cpp';
}

/** Lets the response end by itself, so that its connection can be used again. */
function drain(response: IncomingMessage): void {
  const timer = setTimeout(() => response.destroy(), CLOSING_WAIT_MS).unref();
  response.on('close', () => clearTimeout(timer)).resume();
}
