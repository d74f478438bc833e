import type { ModelReply, Usage } from '@capstan/contracts';
import type { DispatchOptions } from '../../chat/dispatching-chat-model.ts';
import type { JsonObject } from '../../json.ts';
import { DeltaWriter } from '../../reply/delta-writer.ts';
import { hasFields, packPlaces, type Place } from '../pieces.ts';

/** The provider's own number for a part of its reply. */
type Key = unknown;

interface DraftCall {
  type: 'call';
  providerId: string;
  name: string;
  arguments: string;
  fields: JsonObject;
}

interface DraftThought {
  type: 'thought';
  text: string;
  fields: JsonObject;
}

type DraftText = Extract<Place, { type: 'text' }>;
type Part = DraftThought | DraftText | DraftCall;

/** What a provider's events have said so far. Parts keep the order in which they were first named. */
export class ReplyDraft {
  finish: ModelReply['finish'] | undefined;
  answeredBy = '';
  refused = false;
  /** How many characters the model has produced. */
  size = 0;

  readonly #writer: DeltaWriter;
  readonly #parts = new Map<Key, Part>();
  #lastThought: Key;
  #reported: { raw: JsonObject; usage: Usage | undefined; size: number } | undefined;

  constructor(onDelta: DispatchOptions['onDelta']) {
    this.#writer = new DeltaWriter(onDelta);
  }

  get partCount(): number {
    return this.#parts.size;
  }

  get calls(): DraftCall[] {
    return [...this.#parts.values()].filter((part) => part.type === 'call');
  }

  get rawUsage(): JsonObject | undefined {
    return this.#reported?.raw;
  }

  /** Undefined if an unfinished answer has grown since it was counted: an estimate is then nearer. */
  get usage(): Usage | undefined {
    return this.finish || this.#reported?.size === this.size ? this.#reported?.usage : undefined;
  }

  report(raw: JsonObject, usage: Usage | undefined): void {
    this.#reported = { raw, usage, size: this.size };
  }

  typeAt(key: Key): Part['type'] | undefined {
    return this.#parts.get(key)?.type;
  }

  /** A block that goes back whole. One that is left without fields is dropped. */
  thought(key: Key): DraftThought {
    return this.#open(key, { type: 'thought', text: '', fields: {} });
  }

  showThinking(key: Key, piece: string): void {
    if (!piece) return;
    const isNewParagraph = key !== this.#lastThought && this.#writer.written.reasoning !== '';
    this.#lastThought = key;
    this.size += piece.length;
    this.#writer.write('reasoning', isNewParagraph ? `\n\n${piece}` : piece);
  }

  hasSignedThought(): boolean {
    return this.#parts.values().some((part) => part.type === 'thought' && hasFields(part));
  }

  hasShownThinking(): boolean {
    return this.#writer.written.reasoning !== '';
  }

  addText(key: Key, piece: string): DraftText {
    const part = this.#open<DraftText>(key, { type: 'text', length: 0, fields: {} });
    part.length += piece.length;
    this.size += piece.length;
    this.#writer.write('text', piece);
    return part;
  }

  addArguments(key: Key, piece: string): DraftCall {
    const blank: DraftCall = { type: 'call', providerId: '', name: '', arguments: '', fields: {} };
    const call = this.#open(key, blank);
    call.arguments += piece;
    this.size += piece.length;
    return call;
  }

  /** Ends the answer as filtered. Where nothing was written, the reason stands in for it. */
  block(reason: string): void {
    this.finish = 'filtered';
    if (this.#writer.written.text.trim()) return;
    this.addText('reason', `The model provider declined to answer: ${reason}`);
  }

  toMessage(author: string, toolCallId: DispatchOptions['toolCallId']): ModelReply['message'] {
    this.#writer.end();
    const { text, reasoning } = this.#writer.written;
    const parts = [...this.#parts.values()].filter(
      (part) => part.type !== 'thought' || hasFields(part),
    );
    // In an answer that was cut, empty arguments may be ones that had not begun.
    const noArguments = this.finish === 'stop' ? '{}' : '';
    const toolCalls = this.calls.map((call, index) => ({
      id: toolCallId(index),
      name: call.name,
      arguments: call.arguments.trim() ? call.arguments : noArguments,
    }));
    const opaque = packPlaces(author, parts.map(placeOf));
    return {
      role: 'assistant',
      text,
      toolCalls,
      ...(reasoning && { reasoning }),
      ...(opaque && { opaque }),
    };
  }

  #open<Wanted extends Part>(key: Key, blank: Wanted): Wanted {
    const found = this.#parts.get(key);
    if (found?.type === blank.type) return found as Wanted;
    // A part of another type under the same number must not replace what is there.
    if (found) return this.#open(`${String(key)}/${blank.type}`, blank);
    this.#parts.set(key, blank);
    return blank;
  }
}

function placeOf(part: Part): Place {
  if (part.type === 'text') return part;
  if (part.type === 'thought') return { type: 'thought', fields: part.fields };
  return { type: 'call', providerId: part.providerId, fields: part.fields };
}
