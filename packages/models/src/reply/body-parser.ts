import { createParser, type EventSourceMessage, type EventSourceParser } from 'eventsource-parser';
import { reportedFault } from '../failures/classify.ts';
import { complaintInText } from '../failures/complaint.ts';
import { Fault } from '../failures/fault.ts';
import { objectsOf, parseJson } from '../json.ts';
import { MAX_REPLY_SIZE, oversized, type ReplyReader } from './reply-reader.ts';

const DOCUMENT_START = /^[{[<]/;
const EVENT_STREAM_START = /^(?::|data:|event:|id:|retry:|error:)/;
const LONGEST_START = 'event:'.length;

/**
 * Feeds a body to a reply. Its first characters tell an event stream from a single document,
 * because the content type is often wrong and servers may ignore `stream`.
 */
export class BodyParser {
  /** Whether the stream has said `[DONE]`. */
  done = false;

  readonly #builder: ReplyReader;
  readonly #labelledAsStream: boolean;
  #format: EventSourceParser | 'document' | undefined;
  /** The document so far, or a stream's unfinished line. */
  #text = '';

  constructor(builder: ReplyReader, contentType = '') {
    this.#builder = builder;
    this.#labelledAsStream = contentType.includes('event-stream');
  }

  feed(piece: string): void {
    this.#text += this.#format || this.#text ? piece : piece.trimStart();
    if (this.#text.length > MAX_REPLY_SIZE) throw oversized();
    this.#format ??= this.#detectFormat();
    if (typeof this.#format !== 'object' || !/[\r\n]/.test(piece)) return;

    // The parser gets whole lines, because it would discard the start of an irregular one.
    const end = Math.max(this.#text.lastIndexOf('\n'), this.#text.lastIndexOf('\r')) + 1;
    const lines = this.#text.slice(0, end);
    this.#text = this.#text.slice(end);
    this.#format.feed(lines);
  }

  end(): void {
    // The last event often lacks its blank line.
    if (typeof this.#format === 'object') this.#format.feed(`${this.#text}\n\n`);
    else if (this.#text) this.#readDocument();
  }

  #detectFormat(): EventSourceParser | 'document' | undefined {
    if (this.#text.length < LONGEST_START) return undefined;
    if (DOCUMENT_START.test(this.#text)) return 'document';
    const isStream = this.#labelledAsStream || EVENT_STREAM_START.test(this.#text);
    return isStream ? this.#eventParser() : 'document';
  }

  #eventParser(): EventSourceParser {
    return createParser({
      maxBufferSize: MAX_REPLY_SIZE,
      onEvent: (event) => this.#readEvent(event),
      onError: ({ type, field, value = '' }) => {
        if (type === 'max-buffer-size-exceeded') throw oversized();
        // Older llama.cpp servers name the line `error`, and proxies append bare JSON.
        if (field === 'error') throw reportedFault(complaintInText(value));
        if (field?.startsWith('{')) this.#readData(`${field}:${value}`);
      },
    });
  }

  #readEvent({ event, data }: EventSourceMessage): void {
    if (event === 'error' && !this.done) throw reportedFault(complaintInText(data));
    this.#readData(data);
  }

  #readData(data: string): void {
    if (this.done) return;
    const value = parseJson(data);
    if (value !== undefined) {
      for (const chunk of objectsOf(value)) this.#builder.add(chunk);
    } else if (data.includes('\n')) {
      // Without blank lines between them, several events arrive as one.
      for (const line of data.split('\n')) this.#readData(line);
    } else if (data.trim() === '[DONE]') {
      this.done = true;
      this.#builder.markDone();
    } else if (data.trimStart().startsWith('{')) {
      // To skip it would leave an unnoticed hole in the answer.
      throw new Fault('transient', 'sent a broken piece of its answer', { accepted: true });
    }
  }

  #readDocument(): void {
    const text = this.#text;
    const documents = objectsOf(parseJson(text));
    if (documents.length === 0 && text.startsWith('{')) return this.#readData(text);

    for (const document of documents) this.#builder.add(document);
    if (documents.some(({ choices }) => Array.isArray(choices))) return this.#builder.markWhole();
    if (this.#builder.finished || this.#builder.size > 0) return;
    throw new Fault('denied', 'did not answer with a chat completion (check its base URL)', {
      accepted: false,
      words: complaintInText(text).words,
    });
  }
}
