import type { Lessons, ModelReply, ModelRequest, ResolvedModel } from '@capstan/contracts';
import { Fault } from '../failures/fault.ts';
import { send } from '../http/send.ts';
import { readReply } from '../reply/read-reply.ts';
import type { ReplyReader } from '../reply/reply-reader.ts';
import {
  DispatchingChatModel,
  type DispatchOptions,
  type ModelDelta,
} from './dispatching-chat-model.ts';
import type { Form, Wire } from './wire.ts';

/** A model on a server. A request whose form is refused is changed and sent again at once. */
export class HttpChatModel extends DispatchingChatModel {
  readonly #wire: Wire;
  readonly #model: ResolvedModel;
  readonly #apiKey: string | undefined;

  constructor(wire: Wire, model: ResolvedModel, apiKey?: string) {
    super();
    this.#wire = wire;
    this.#model = model;
    this.#apiKey = apiKey;
  }

  _llmType(): string {
    return 'http';
  }

  async dispatch(request: ModelRequest, options: DispatchOptions): Promise<ModelReply> {
    const { signal, toolCallId } = options;
    // One packet can hold many deltas, and the caller may stop at any of them.
    const onDelta = (delta: ModelDelta): void => {
      signal.throwIfAborted();
      options.onDelta(delta);
    };
    const refused = new Set<string>();
    const candidates: Lessons[] = [{}];
    let failure: unknown;

    for (let changes = candidates.shift(); changes; changes = candidates.shift()) {
      const lessons = { ...options.lessons, ...changes };
      const form = await this.#write(request, lessons);
      if (refused.has(form.body)) continue;
      options.onSend?.({ parameters: form.sent, lessons });
      const reader = form.reader({ toolCallId, onDelta });
      try {
        const reply = await this.#exchange(form, reader, signal);
        // Only a change that worked is kept, so a misread complaint does no lasting harm.
        const { refusesTheseImages: _, refusesTheseSignatures: __, ...lasting } = changes;
        if (Object.keys(lasting).length > 0) options.learn?.(lasting);
        return reply;
      } catch (error) {
        options.onUnfinished?.(reader.remains);
        if (!(error instanceof Fault)) throw error;
        failure = error.toModelError(this.#apiKey, reader.usage);
        // What may have been billed is for the journal to repeat, on the record.
        if (reader.size > 0 || reader.usage) break;
        refused.add(form.body);
        const further = form.adaptationsFor(error).map((change) => ({ ...changes, ...change }));
        candidates.splice(0, Infinity, ...further);
      }
    }
    throw failure;
  }

  async #write(request: ModelRequest, lessons: Lessons): Promise<Form> {
    try {
      return await this.#wire({ model: this.#model, apiKey: this.#apiKey, request, lessons });
    } catch (error) {
      throw error instanceof Fault ? error.toModelError(this.#apiKey) : error;
    }
  }

  async #exchange(form: Form, reader: ReplyReader, signal: AbortSignal): Promise<ModelReply> {
    const headers = { ...form.headers, 'content-type': 'application/json' };
    const idleMs = this.#model.idleSeconds * 1000;
    const response = await send({ url: form.url, headers, body: form.body, idleMs, signal });
    return readReply(response, reader, { idleMs, signal });
  }
}
