import type { ModelReply, Usage } from '@capstan/contracts';
import type { Remains } from '../../chat/dispatching-chat-model.ts';
import type { ReaderOptions } from '../../chat/wire.ts';
import type { JsonObject } from '../../json.ts';
import {
  MAX_CALLS,
  MAX_MODEL_NAME,
  MAX_REPLY_SIZE,
  oversized,
  type ReplyReader,
  throwIfError,
  unfinished,
} from '../../reply/reply-reader.ts';
import type { NativeApi } from '../native-api.ts';
import { ReplyDraft } from './reply-draft.ts';

interface Options extends ReaderOptions {
  author: string;
}

/** Folds a maker's own events into a reply. */
export class EventReader implements ReplyReader {
  readonly #api: NativeApi;
  readonly #options: Options;
  readonly #draft: ReplyDraft;

  constructor(api: NativeApi, options: Options) {
    this.#api = api;
    this.#options = options;
    this.#draft = new ReplyDraft(options.onDelta);
  }

  get size(): number {
    return this.#draft.size + this.#draft.partCount;
  }

  get finished(): boolean {
    return this.#draft.finish !== undefined;
  }

  get usage(): Usage | undefined {
    return this.#draft.usage;
  }

  get remains(): Remains {
    return { toolCalls: this.#draft.calls, rawUsage: this.#draft.rawUsage };
  }

  add(event: JsonObject): void {
    this.#api.read(event, this.#draft);
    throwIfError(event);
    if (this.size > MAX_REPLY_SIZE || this.#draft.partCount > MAX_CALLS) throw oversized();
  }

  // These APIs always say why they stopped, so the end of a body proves nothing.
  markDone(): void {}
  markWhole(): void {}

  build(): ModelReply {
    const { finish, refused, usage, rawUsage, answeredBy } = this.#draft;
    if (!finish) throw unfinished();
    return {
      message: this.#draft.toMessage(this.#options.author, this.#options.toolCallId),
      finish: refused ? 'filtered' : finish,
      ...(usage && { usage }),
      ...(rawUsage && { rawUsage }),
      ...(answeredBy && { answeredBy: answeredBy.slice(0, MAX_MODEL_NAME) }),
    };
  }
}
