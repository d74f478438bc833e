import type { ModelReply, ToolCall, Usage } from '@capstan/contracts';
import { AIMessage, AIMessageChunk, type UsageMetadata } from '@langchain/core/messages';
import { isJsonObjectText, objectOf, parseJson } from '../json.ts';

const INVALID = 'The arguments are cut off, or are not a JSON object.';

export function toAiMessage({ message, finish, usage, answeredBy }: ModelReply): AIMessage {
  return new AIMessage({
    content: message.text,
    additional_kwargs: { reasoning_content: message.reasoning, opaque: message.opaque },
    tool_calls: message.toolCalls
      .filter(isRunnable)
      .map(({ id, name, arguments: text }) => ({ id, name, args: objectOf(parseJson(text)) })),
    invalid_tool_calls: message.toolCalls
      .filter((call) => !isRunnable(call))
      .map(({ id, name, arguments: args }) => ({ id, name, args, error: INVALID })),
    response_metadata: { finish_reason: finish, model_name: answeredBy },
    usage_metadata: usage && toUsageMetadata(usage),
  });
}

export function toDeltaChunk(kind: 'text' | 'reasoning', text: string): AIMessageChunk {
  if (kind === 'text') return new AIMessageChunk(text);
  return new AIMessageChunk({ content: '', additional_kwargs: { reasoning_content: text } });
}

/** All of a reply that its deltas did not carry. */
export function toClosingChunk({ message, finish, usage, answeredBy }: ModelReply): AIMessageChunk {
  return new AIMessageChunk({
    content: '',
    additional_kwargs: { opaque: message.opaque },
    tool_call_chunks: message.toolCalls.map((call, index) => ({
      index,
      id: call.id,
      name: call.name,
      // LangChain would complete cut-off JSON into a runnable call. It cannot complete a sentence.
      args: isRunnable(call) ? call.arguments : `${INVALID} ${call.arguments}`,
    })),
    response_metadata: { finish_reason: finish, model_name: answeredBy },
    usage_metadata: usage && toUsageMetadata(usage),
  });
}

function isRunnable(call: ToolCall): boolean {
  return isJsonObjectText(call.arguments);
}

function toUsageMetadata(usage: Usage): UsageMetadata {
  return {
    input_tokens: usage.inputTokens,
    output_tokens: usage.outputTokens,
    total_tokens: usage.inputTokens + usage.outputTokens,
    input_token_details: { cache_read: usage.cachedTokens, cache_creation: usage.cacheWriteTokens },
    output_token_details: { reasoning: usage.reasoningTokens },
  };
}
