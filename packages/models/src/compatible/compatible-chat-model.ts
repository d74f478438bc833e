import type { ModelReply, ModelRequest, ResolvedModel } from '@capstan/contracts';
import {
  DispatchingChatModel,
  type DispatchOptions,
  type ModelDelta,
} from '../chat/dispatching-chat-model.ts';
import { Fault } from '../failures/fault.ts';
import { send } from '../http/send.ts';
import { adaptationsFor } from './adaptations.ts';
import { endpoint } from './endpoint.ts';
import { authorOf } from './opaque.ts';
import { type Quirks, quirksOf } from './quirks.ts';
import { readReply } from './reply/read-reply.ts';
import { ReplyBuilder } from './reply/reply-builder.ts';
import { type RequestBody, requestBody } from './request/request-body.ts';

/** A model behind any server that speaks OpenAI's Chat Completions, however loosely. */
export class CompatibleChatModel extends DispatchingChatModel {
  readonly #model: ResolvedModel;
  readonly #apiKey: string | undefined;
  readonly #author: string;

  constructor(model: ResolvedModel, apiKey?: string) {
    super();
    this.#model = model;
    this.#apiKey = apiKey;
    this.#author = authorOf(model);
  }

  _llmType(): string {
    return 'openai-compatible';
  }

  async dispatch(request: ModelRequest, options: DispatchOptions): Promise<ModelReply> {
    const { signal, toolCallId } = options;
    // One packet can hold many deltas, and the caller may stop at any of them.
    const onDelta = (delta: ModelDelta): void => {
      signal.throwIfAborted();
      options.onDelta(delta);
    };
    const toolNames = request.tools.map(({ name }) => name);
    const known: Quirks = { ...quirksOf(this.#model.baseUrl), ...options.lessons };
    const bodyWith = (changes: Partial<Quirks>): RequestBody =>
      requestBody(this.#model, request, { ...known, ...changes });
    const refused = new Set<string>();

    for (let changes: Partial<Quirks> = {}; ;) {
      const { text, sent } = bodyWith(changes);
      const builder = new ReplyBuilder({ toolCallId, onDelta, toolNames, author: this.#author });
      try {
        const reply = await this.#exchange(text, builder, signal);
        // Only a change that worked is kept, so a misread complaint does no lasting harm.
        const { refusesTheseImages: _, ...lessons } = changes;
        if (Object.keys(lessons).length > 0) options.learn?.(lessons);
        return { ...reply, sent };
      } catch (error) {
        if (!(error instanceof Fault)) throw error;
        refused.add(text);
        const untouched = builder.size === 0 && !builder.usage;
        const adapted = (untouched ? adaptationsFor(error, request, { ...known, ...changes }) : [])
          .map((change) => ({ ...changes, ...change }))
          .find((candidate) => !refused.has(bodyWith(candidate).text));
        if (!adapted) throw error.toModelError(this.#apiKey, builder.usage);
        changes = adapted;
      }
    }
  }

  async #exchange(body: string, builder: ReplyBuilder, signal: AbortSignal): Promise<ModelReply> {
    const { url, headers } = endpoint(this.#model.baseUrl, 'chat/completions', this.#apiKey);
    const idleMs = this.#model.idleSeconds * 1000;
    headers['content-type'] = 'application/json';
    const response = await send({ url, headers, body, idleMs, signal });
    return readReply(response, builder, { idleMs, signal });
  }
}
