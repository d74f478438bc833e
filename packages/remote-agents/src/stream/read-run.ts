import type { IncomingMessage } from 'node:http';
import { Fault, silence } from '@capstan/models';
import { createParser } from 'eventsource-parser';
import { misconduct, readEvent, type LastEvent, type RemoteEvent } from './remote-event.ts';

// Snapshots repeat the whole conversation, so a stream may be far larger than its answer.
const MAX_EVENT_CHARACTERS = 8_000_000;
const MAX_STREAM_CHARACTERS = 128_000_000;

interface Reading {
  idleMs: number;
  signal: AbortSignal;
  onEvent: (event: Exclude<RemoteEvent, LastEvent>) => void;
}

/** Reads a response up to the end of its run, and hangs up. Rejects with a `Fault`, or the signal's reason. */
export async function readRun(response: IncomingMessage, reading: Reading): Promise<LastEvent> {
  const { idleMs, signal, onEvent } = reading;
  const { promise, resolve, reject } = Promise.withResolvers<LastEvent>();
  let isOver = false;
  let hasEvents = false;
  let length = 0;

  const parser = createParser({
    maxBufferSize: MAX_EVENT_CHARACTERS,
    onError: ({ type }) => {
      if (type === 'max-buffer-size-exceeded') throw misconduct('sent an event that is too large');
    },
    onEvent: ({ data }) => {
      if (isOver || data === '' || data === '[DONE]') return;
      hasEvents = true;
      const event = readEvent(data);
      if (event?.type === 'RUN_FINISHED' || event?.type === 'RUN_ERROR') {
        isOver = true;
        resolve(event);
      } else if (event) onEvent(event);
    },
  });

  function feed(piece: string): void {
    try {
      length += piece.length;
      if (length > MAX_STREAM_CHARACTERS) throw misconduct('sent more than one run may');
      parser.feed(piece);
      idle.refresh();
    } catch (error) {
      fail(error);
    }
  }

  function fail(reason: unknown): void {
    isOver = true;
    reject(reason);
  }

  function onClose(): void {
    // The last event often lacks its blank line. After a broken connection it may lack more.
    if (response.complete) feed('\n\n');
    fail(
      hasEvents || isStream(response)
        ? misconduct('hung up before it had finished')
        : notAgUi(response),
    );
  }

  const onAbort = (): void => fail(signal.reason);
  const idle = setTimeout(() => fail(silence(idleMs, true)), idleMs);
  response.setEncoding('utf8').on('data', feed).on('close', onClose);
  signal.addEventListener('abort', onAbort);
  if (signal.aborted) onAbort();
  else if (response.closed) onClose();
  try {
    return await promise;
  } finally {
    clearTimeout(idle);
    signal.removeEventListener('abort', onAbort);
    response.off('data', feed).off('close', onClose).destroy();
  }
}

function isStream({ headers }: IncomingMessage): boolean {
  return headers['content-type']?.includes('event-stream') ?? false;
}

function notAgUi({ headers }: IncomingMessage): Fault {
  return new Fault('denied', 'did not answer with a stream of AG-UI events, but with', {
    accepted: false,
    words: `${headers['content-type'] ?? 'no content type'}.`,
    advice: 'An administrator should check its URL.',
  });
}
