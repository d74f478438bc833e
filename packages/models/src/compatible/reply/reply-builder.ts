import type { ModelReply, Usage } from '@capstan/contracts';
import type { DispatchOptions, Remains } from '../../chat/dispatching-chat-model.ts';
import { Fault } from '../../failures/fault.ts';
import {
  isJsonObjectText,
  isObject,
  type JsonObject,
  objectOf,
  objectsOf,
  stringOf,
} from '../../json.ts';
import {
  MAX_CALLS,
  MAX_MODEL_NAME,
  MAX_REPLY_SIZE,
  oversized,
  type ReplyReader,
  throwIfError,
  unfinished,
} from '../../reply/reply-reader.ts';
import { packOpaque } from '../opaque.ts';
import { renameCalls } from '../reasoning-details.ts';
import { ContentReader } from './content-reader.ts';
import { readFinishReason } from './finish-reason.ts';
import { ToolCallAssembler } from './tool-call-assembler.ts';
import { type Counts, toUsage, updateCounts } from './usage.ts';

interface Options extends Pick<DispatchOptions, 'toolCallId' | 'onDelta'> {
  toolNames: string[];
  author: string;
}

/** Folds the chunks of a stream, or one whole completion, into a reply. */
export class ReplyBuilder implements ReplyReader {
  readonly #options: Options;
  readonly #content: ContentReader;
  readonly #calls: ToolCallAssembler;
  #callsSize = 0;
  #hasDeltas = false;
  #counts: Counts = {};
  #hasOutgrownCounts = false;
  #finish: ModelReply['finish'] | undefined;
  #answeredBy: string | undefined;

  constructor(options: Options) {
    this.#options = options;
    this.#content = new ContentReader(options.onDelta);
    this.#calls = new ToolCallAssembler(options.toolNames);
  }

  get size(): number {
    return this.#content.size + this.#callsSize;
  }

  get finished(): boolean {
    return this.#finish !== undefined;
  }

  get usage(): Usage | undefined {
    return this.#hasOutgrownCounts && !this.finished ? undefined : toUsage(this.#counts);
  }

  get remains(): Remains {
    return { toolCalls: this.#calls.finish(), rawUsage: this.#counts.raw };
  }

  add(chunk: JsonObject): void {
    const choice = objectsOf(chunk.choices)[0] ?? {};
    const before = { counts: this.#counts, size: this.size };
    this.#counts = updateCounts(this.#counts, chunk, choice);
    const isCounted = this.#counts !== before.counts;
    if (isCounted) this.#hasOutgrownCounts = false;
    this.#answeredBy = stringOf(chunk.model) || this.#answeredBy;
    throwIfError(chunk);
    throwIfError(choice);
    if (chunk.x_groq) throwIfError(objectOf(chunk.x_groq));

    this.#addChoice(choice);
    if (!isCounted && this.size > before.size) this.#hasOutgrownCounts = true;
    if (this.size > MAX_REPLY_SIZE || this.#calls.count > MAX_CALLS) throw oversized();

    const words = stringOf(choice.finish_reason);
    const finish = readFinishReason(words);
    if (finish === 'failed') {
      throw new Fault('transient', 'broke off its answer', { accepted: true, words });
    }
    // A cut stands, even if a closing chunk then says "stop".
    if (finish && (this.#finish ?? 'stop') === 'stop') this.#finish = finish;
  }

  /**
   * The stream said `[DONE]`. Some servers never give a finish reason, but proxies also close an
   * answer whose source has died, so one that is empty or has half a call is not believed.
   */
  markDone(): void {
    const whole = this.#calls.finish().every((call) => isJsonObjectText(call.arguments));
    if (this.size > 0 && whole) this.#finish ??= 'stop';
  }

  /** The answer came in one document, so nothing of it can be missing. */
  markWhole(): void {
    if (this.size > 0) this.#finish ??= 'stop';
  }

  build(): ModelReply {
    if (!this.#finish) throw unfinished();
    const { author, toolCallId } = this.#options;
    const finish = this.#content.refused ? 'filtered' : this.#finish;
    const { text, reasoning, spelling, fields } = this.#content.finish();
    const calls = this.#calls
      .finish()
      .map((call, index) => ({ ...call, ourId: toolCallId(index) }));
    const opaque = packOpaque({
      author,
      spelling,
      fields: renameCalls(fields, (id) => calls.find((call) => id && call.id === id)?.ourId ?? id),
      callFields: Object.fromEntries(
        calls
          .filter((call) => Object.keys(call.fields).length > 0)
          .map((call) => [call.ourId, call.fields]),
      ),
    });
    // In an answer that was cut, empty arguments may be ones that had not begun.
    const noArguments = finish === 'stop' ? '{}' : '';
    const toolCalls = calls.map((call) => ({
      id: call.ourId,
      name: call.name,
      arguments: call.arguments.trim() ? call.arguments : noArguments,
    }));
    const { usage } = this;
    return {
      message: {
        role: 'assistant',
        text,
        toolCalls,
        ...(reasoning && { reasoning }),
        ...(opaque && { opaque }),
      },
      finish,
      ...(usage && { usage }),
      ...(this.#counts.raw && { rawUsage: this.#counts.raw }),
      ...(this.#answeredBy && { answeredBy: this.#answeredBy.slice(0, MAX_MODEL_NAME) }),
    };
  }

  #addChoice({ delta, message }: JsonObject): void {
    const sizeBefore = this.size;
    if (isObject(delta)) this.#addMessage(delta);
    this.#hasDeltas ||= this.size > sizeBefore;
    // Beside deltas, a message only repeats them.
    if (isObject(message) && !this.#hasDeltas) this.#addMessage(message);
  }

  #addMessage(message: JsonObject): void {
    this.#content.add(message);
    if (message.tool_calls) this.#callsSize += this.#calls.add(objectsOf(message.tool_calls));
    if (message.function_call && objectsOf(message.tool_calls).length === 0) {
      this.#callsSize += this.#calls.add([{ function: message.function_call }]);
    }
  }
}
