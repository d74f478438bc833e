import { ChatAnthropic, convertPromptToAnthropic } from '@langchain/anthropic';
import { AIMessage, type ContentBlock } from '@langchain/core/messages';
import { ChatPromptValue } from '@langchain/core/prompt_values';
import { dataUrl } from '../../chat/sendable.ts';
import { type JsonObject, objectOf, stringOf } from '../../json.ts';
import type { Call, WrittenRequest } from '../native-api.ts';
import type { Piece } from '../pieces.ts';
import { argumentsOf, type Dialect } from '../request/conversation.ts';
import { functionOf } from '../request/schemas.ts';
import { enforceable } from './answer-schema.ts';
import { markConversation, withMark } from './cache-marks.ts';

const BINDING_HEADER = { 'anthropic-beta': 'thinking-binding-controls-2026-08-01' };

export const dialect: Dialect = {
  reply: (pieces) => new AIMessage({ content: pieces.flatMap(blocksOf) }),
  resultWithImages: (text, images) => [
    { type: 'text', text },
    ...images.map((image) => ({ type: 'image_url', image_url: dataUrl(image) })),
  ],
};

function blocksOf(piece: Piece): ContentBlock[] {
  if (piece.type === 'thought') return [{ ...piece.fields, type: stringOf(piece.fields.type) }];
  if (piece.type === 'text') return piece.text.trim() ? [{ type: 'text', text: piece.text }] : [];
  const { id, name } = piece.call;
  return [{ type: 'tool_use', id, name, input: argumentsOf(piece) }];
}

export function write(call: Call): WrittenRequest {
  const { modelId: model, temperature, answerSchema } = call;
  const chat = new ChatAnthropic({ model, maxTokens: call.ceiling, streaming: true, apiKey: '-' });
  const hasTools = call.tools.length > 0;
  const { tools, tool_choice, max_tokens, stream } = chat.invocationParams({
    tools: hasTools ? call.tools.map(functionOf) : undefined,
    tool_choice: hasTools && !call.mayCall ? 'none' : undefined,
  });
  const { system, messages } = convertPromptToAnthropic(new ChatPromptValue(call.messages));
  const { thinking, output_config } = call.thinking?.fields ?? {};
  const parameters = (schema?: JsonObject): JsonObject => ({
    model,
    max_tokens,
    stream,
    temperature,
    thinking,
    tool_choice,
    output_config: answerSchema
      ? { ...objectOf(output_config), format: { type: 'json_schema', schema } }
      : output_config,
  });
  return {
    route: 'messages',
    headers: objectOf(thinking).block_binding ? BINDING_HEADER : undefined,
    sent: parameters(),
    body: {
      ...parameters(answerSchema && enforceable(answerSchema)),
      tools: tools && withMark(tools),
      system: system && withMark(system),
      messages: markConversation(messages),
    },
  };
}
