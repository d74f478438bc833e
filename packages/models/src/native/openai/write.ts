import { AIMessage } from '@langchain/core/messages';
import { ChatOpenAIResponses, convertMessagesToResponsesInput } from '@langchain/openai';
import { dataUrl } from '../../chat/sendable.ts';
import type { JsonObject } from '../../json.ts';
import { isClosed } from '../../structured/is-closed.ts';
import type { Call, WrittenRequest } from '../native-api.ts';
import type { Piece } from '../pieces.ts';
import type { Dialect } from '../request/conversation.ts';
import { functionOf } from '../request/schemas.ts';
import { mayReason } from './families.ts';

export const dialect: Dialect = {
  reply(pieces) {
    const said = pieces.filter((piece) => piece.type !== 'text' || piece.text !== '');
    // A reasoning item is refused without the item that followed it.
    const items = said.slice(0, said.findLastIndex(({ type }) => type !== 'thought') + 1);
    return new AIMessage({ content: '', response_metadata: { output: items.map(itemOf) } });
  },
  resultWithImages: (text, images) => [
    { type: 'input_text', text },
    ...images.map((image) => ({ type: 'input_image', image_url: dataUrl(image), detail: 'auto' })),
  ],
};

function itemOf(piece: Piece): JsonObject {
  const { fields } = piece;
  if (piece.type === 'thought') return fields;
  if (piece.type === 'call') {
    const { id, ...call } = piece.call;
    return { type: 'function_call', ...fields, call_id: id, ...call };
  }
  const message = { type: 'message', role: 'assistant', ...fields };
  if (!fields.id) return { ...message, content: piece.text };
  const content = [{ type: 'output_text', text: piece.text, annotations: [] }];
  return { ...message, status: 'completed', content };
}

export function write(call: Call): WrittenRequest {
  const { modelId: model, messages, answerSchema, habits } = call;
  const chat = new ChatOpenAIResponses({
    model,
    maxTokens: call.ceiling,
    temperature: call.temperature,
    streaming: habits.stream ?? true,
    modelKwargs: { store: false, ...call.thinking?.fields },
  });
  const keepsReasoning = mayReason(call.familyName) && !habits.refusesEncryptedReasoning;
  const { tools, text, ...sent } = chat.invocationParams({
    tools: call.mayCall ? call.tools.map(functionOf) : [],
    // Left unsaid, every optional argument of a tool may be made a required one.
    strict: false,
    include: keepsReasoning ? ['reasoning.encrypted_content'] : undefined,
    text: answerSchema && { format: formatOf(answerSchema) },
  });
  const input = convertMessagesToResponsesInput({ messages, model, zdrEnabled: false });
  return {
    route: 'responses',
    sent: { ...sent, text: answerSchema && { format: { type: text?.format?.type } } },
    body: { ...sent, input, tools, text: answerSchema && text },
  };
}

function formatOf(schema: JsonObject) {
  const strict = isClosed(schema);
  return {
    type: 'json_schema',
    name: 'answer',
    schema: { ...schema, $schema: undefined },
    strict,
  } as const;
}
