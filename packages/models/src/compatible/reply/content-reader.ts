import type { ModelDelta } from '../../chat/dispatching-chat-model.ts';
import { isObject, type JsonObject, objectsOf, stringOf } from '../../json.ts';
import { DeltaWriter } from '../../reply/delta-writer.ts';
import type { Spelling } from '../opaque.ts';
import { addDetail, readableText } from '../reasoning-details.ts';
import { ThinkTagSplitter } from './think-tags.ts';

// Servers that send two of these send the same text in both, so only the first is read.
const REASONING_FIELDS = ['reasoning_content', 'reasoning', 'reasoning_text', 'thinking'];
const OPAQUE_FIELDS = [
  'extra_content',
  'reasoning_opaque',
  'encrypted_content',
  'thought_signature',
];
const BLOCK_FIELDS = ['reasoning_details', 'thinking_blocks'];

export interface Content {
  text: string;
  reasoning: string;
  spelling: Spelling | undefined;
  /** Opaque fields that the provider needs back on the message. */
  fields: JsonObject;
}

/** Reads all of a message but its tool calls: the answer, the reasoning and the opaque data. */
export class ContentReader {
  /** How many characters have been taken in. */
  size = 0;
  refused = false;

  readonly #writer: DeltaWriter;
  readonly #splitter: ThinkTagSplitter;
  readonly #fields: JsonObject = {};
  readonly #blocks: Record<string, JsonObject[]> = {};
  #spelling: Spelling | undefined;

  constructor(onDelta: (delta: ModelDelta) => void) {
    this.#writer = new DeltaWriter(onDelta);
    this.#splitter = new ThinkTagSplitter((kind, text) => this.#writer.write(kind, text));
  }

  add(delta: JsonObject): void {
    this.#addReasoning(delta);
    this.#addOpaque(delta);
    this.#addContent(delta.content);
    if (stringOf(delta.refusal)) this.#addContent({ type: 'refusal', refusal: delta.refusal });
  }

  finish(): Content {
    this.#splitter.end();
    this.#writer.end();
    return {
      ...this.#writer.written,
      spelling: this.#spelling ?? this.#splitter.used,
      fields: { ...this.#fields, ...this.#blocks },
    };
  }

  #addReasoning(delta: JsonObject): void {
    const field = REASONING_FIELDS.find((name) => stringOf(delta[name]));
    if (field) this.#think(stringOf(delta[field]), { field });
    else if (delta.reasoning_details) this.#think(readableText(objectsOf(delta.reasoning_details)));
  }

  #addOpaque(delta: JsonObject): void {
    for (const field of OPAQUE_FIELDS) {
      if (!delta[field]) continue;
      this.#fields[field] = delta[field];
      this.size += JSON.stringify(delta[field]).length;
    }
    for (const field of BLOCK_FIELDS) {
      for (const piece of objectsOf(delta[field])) {
        addDetail((this.#blocks[field] ??= []), piece);
        this.size += JSON.stringify(piece).length;
      }
    }
  }

  #addContent(content: unknown): void {
    for (const part of Array.isArray(content) ? content : [content]) {
      if (!isObject(part)) {
        this.#say(stringOf(part));
      } else if (part.type === 'thinking' || part.type === 'reasoning') {
        this.#think(textOf(part.thinking ?? part.reasoning ?? part.text), 'content-part');
      } else {
        this.refused ||= part.type === 'refusal';
        this.#say(stringOf(part.text ?? part.refusal));
      }
    }
  }

  #say(text: string): void {
    this.size += text.length;
    if (text) this.#splitter.push(text);
  }

  #think(text: string, spelling?: Spelling): void {
    if (!text) return;
    this.size += text.length;
    this.#spelling ??= spelling;
    this.#writer.write('reasoning', text);
  }
}

function textOf(value: unknown): string {
  return stringOf(value) || readableText(objectsOf(value));
}
