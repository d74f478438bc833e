import type { ModelReply, ModelRequest, ResolvedModel } from '@capstan/contracts';
import { DispatchingChatModel, type DispatchOptions } from '../chat/dispatching-chat-model.ts';
import { CompatibleChatModel } from '../compatible/compatible-chat-model.ts';
import { authorOf } from '../compatible/opaque.ts';
import { readReply } from '../compatible/reply/read-reply.ts';
import { Fault } from '../failures/fault.ts';
import { send } from '../http/send.ts';
import { objectOf, parseJson, portableJson } from '../json.ts';
import { type Account, addressOf, type NativeKind, rootOf } from './address.ts';
import { type Habits, lastingHabits } from './habits.ts';
import { loadApi } from './load-api.ts';
import type { Call, NativeApi, WrittenRequest } from './native-api.ts';
import { changesFor, lacksResponses } from './refusals.ts';
import { EventReader } from './reply/event-reader.ts';
import { planCall } from './request/plan-call.ts';

/** One form of a request, ready to send. */
interface Form extends Omit<WrittenRequest, 'body'> {
  call: Call;
  body: string;
}

/** A model behind its maker's own API. */
export class NativeChatModel extends DispatchingChatModel {
  readonly #model: ResolvedModel;
  readonly #account: Account;

  constructor(model: ResolvedModel & { kind: NativeKind }, apiKey?: string) {
    super();
    this.#model = model;
    this.#account = { kind: model.kind, baseUrl: model.baseUrl, apiKey };
  }

  _llmType(): string {
    return 'native';
  }

  async dispatch(request: ModelRequest, options: DispatchOptions): Promise<ModelReply> {
    const known = lastingHabits(options.lessons);
    if (known.refusesResponses) return this.#complete(request, options);

    const api = await loadApi(this.#account.kind);
    const refused = new Set<string>();
    let form = await this.#write(api, request, known);
    for (;;) {
      const reader = new EventReader(api, { ...options, author: authorOf(this.#model) });
      try {
        const reply = await this.#exchange(form, reader, options.signal);
        // Only a change that worked is kept, so a misread complaint does no lasting harm.
        if (refused.size > 0) options.learn?.(lastingHabits(form.call.habits));
        return { ...reply, sent: objectOf(parseJson(JSON.stringify(form.sent))) };
      } catch (error) {
        if (!(error instanceof Fault)) throw error;
        const failure = error.toModelError(this.#account.apiKey, reader.usage);
        // Whatever may have been billed is for the journal to repeat, on the record.
        if (failure.accepted || failure.overflow) throw failure;
        if (form.route === 'responses' && lacksResponses(error)) break;

        refused.add(form.body);
        const { call } = form;
        const changed = changesFor(error, call).map((change) =>
          this.#write(api, request, { ...call.habits, ...change }),
        );
        const next = (await Promise.all(changed)).find(({ body }) => !refused.has(body));
        if (!next) throw failure;
        form = next;
      }
    }
    const reply = await this.#complete(request, options);
    options.learn?.({ refusesResponses: true });
    return reply;
  }

  async #write(api: NativeApi, request: ModelRequest, habits: Habits): Promise<Form> {
    const call = planCall(api, this.#model, request, habits);
    const written = await api.write(call);
    return { ...written, call, body: portableJson(written.body) };
  }

  async #exchange(form: Form, reader: EventReader, signal: AbortSignal): Promise<ModelReply> {
    const address = addressOf(this.#account, form.route);
    const headers = { ...address.headers, ...form.headers, 'content-type': 'application/json' };
    const idleMs = this.#model.idleSeconds * 1000;
    const response = await send({ url: address.url, headers, body: form.body, idleMs, signal });
    return readReply(response, reader, { idleMs, signal });
  }

  /** The same call by Chat Completions. */
  #complete(request: ModelRequest, options: DispatchOptions): Promise<ModelReply> {
    const model = { ...this.#model, baseUrl: rootOf(this.#account).href };
    return new CompatibleChatModel(model, this.#account.apiKey).dispatch(request, options);
  }
}
