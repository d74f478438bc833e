import { randomUUID } from 'node:crypto';
import type { Lessons, ModelReply, ModelRequest, Sent, ToolCall } from '@capstan/contracts';
import type { CallbackManagerForLLMRun } from '@langchain/core/callbacks/manager';
import type { BaseLanguageModelInput } from '@langchain/core/language_models/base';
import {
  BaseChatModel,
  type BaseChatModelCallOptions,
  type BindToolsInput,
} from '@langchain/core/language_models/chat_models';
import type { AIMessageChunk, BaseMessage } from '@langchain/core/messages';
import { ChatGenerationChunk, type ChatResult } from '@langchain/core/outputs';
import type { Runnable } from '@langchain/core/runnables';
import { type RequestOptions, toModelRequest } from './from-langchain.ts';
import { toAiMessage, toClosingChunk, toDeltaChunk } from './to-langchain.ts';

export interface ModelDelta {
  kind: 'text' | 'reasoning';
  /** Never empty. The deltas of each kind add up to exactly what the reply holds. */
  text: string;
}

/** What a reply that was stopped or broke off had brought, besides its deltas. */
export interface Remains extends Pick<ModelReply, 'rawUsage'> {
  /** As far as they had come. */
  toolCalls: Pick<ToolCall, 'name' | 'arguments'>[];
}

export interface DispatchOptions {
  signal: AbortSignal;
  /** The id of the reply's nth tool call. Providers' own ids cannot be trusted to be unique. */
  toolCallId: (index: number) => string;
  onDelta: (delta: ModelDelta) => void;
  onUnfinished?: (remains: Remains) => void;
  /** Called before each form of the request leaves. */
  onSend?: (sent: Sent) => void;
  lessons?: Lessons;
  /** Adds to the model's lessons. Call it once the changed request has worked. */
  learn?: (lessons: Lessons) => void;
}

interface CallOptions extends BaseChatModelCallOptions, RequestOptions {}

/**
 * A LangChain chat model whose work is done by `dispatch`. Turns call that directly, since a
 * LangChain object for each chunk costs several times more than reading the chunk.
 */
export abstract class DispatchingChatModel extends BaseChatModel<CallOptions> {
  constructor() {
    // LangChain serialises a model's constructor fields into traces, so it is given none.
    super({});
  }

  abstract dispatch(request: ModelRequest, options: DispatchOptions): Promise<ModelReply>;

  override bindTools(
    tools: BindToolsInput[],
    options?: Partial<CallOptions>,
  ): Runnable<BaseLanguageModelInput, AIMessageChunk, CallOptions> {
    return this.withConfig({ ...options, tools });
  }

  async _generate(
    messages: BaseMessage[],
    options: this['ParsedCallOptions'],
  ): Promise<ChatResult> {
    const reply = await this.dispatch(toModelRequest(messages, options), {
      signal: options.signal ?? new AbortController().signal,
      toolCallId: randomCallId,
      onDelta: () => {},
    });
    return { generations: [{ text: reply.message.text, message: toAiMessage(reply) }] };
  }

  override async *_streamResponseChunks(
    messages: BaseMessage[],
    options: this['ParsedCallOptions'],
    runManager?: CallbackManagerForLLMRun,
  ): AsyncGenerator<ChatGenerationChunk> {
    const abandoned = new AbortController();
    const signal = AbortSignal.any([abandoned.signal, options.signal ?? abandoned.signal]);
    const chunks = new ReadableStream<AIMessageChunk>({
      start: async (queue) => {
        const reply = await this.dispatch(toModelRequest(messages, options), {
          signal,
          toolCallId: randomCallId,
          onDelta: (delta) => queue.enqueue(toDeltaChunk(delta.kind, delta.text)),
        });
        queue.enqueue(toClosingChunk(reply));
        queue.close();
      },
      cancel: () => abandoned.abort(),
    });
    for await (const message of chunks) {
      const chunk = new ChatGenerationChunk({ text: message.text, message });
      yield chunk;
      await runManager?.handleLLMNewToken(chunk.text, undefined, undefined, undefined, undefined, {
        chunk,
      });
    }
  }
}

function randomCallId(): string {
  return `call_${randomUUID().replaceAll('-', '')}`;
}
