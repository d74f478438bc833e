import { AIMessage, type ContentBlock } from '@langchain/core/messages';
import { ChatGoogle } from '@langchain/google';
import { type JsonObject, objectOf } from '../../json.ts';
import type { Call, WrittenRequest } from '../native-api.ts';
import type { Piece } from '../pieces.ts';
import { argumentsOf, type Dialect } from '../request/conversation.ts';
import { mapSchemas, parametersOf } from '../request/schemas.ts';

// What Google documents for a call that another model made.
const UNSIGNED = { thoughtSignature: 'skip_thought_signature_validator' };

export const dialect: Dialect = {
  reply(pieces) {
    const calls = pieces.filter((piece) => piece.type === 'call');
    // Of parallel calls, only the first is signed.
    const signed = pieces.map((piece) =>
      piece === calls[0] ? { ...piece, fields: { ...UNSIGNED, ...piece.fields } } : piece,
    );
    return new AIMessage({
      content: signed.flatMap(partsOf),
      tool_calls: calls.map(({ call: { id, name } }) => ({ id, name, args: {} })),
    });
  },
};

function partsOf(piece: Piece): ContentBlock[] {
  const { fields } = piece;
  if (piece.type === 'thought') return [{ type: 'text', ...fields }];
  if (piece.type === 'text') {
    return piece.text || fields.thoughtSignature
      ? [{ type: 'text', text: piece.text, ...fields }]
      : [];
  }
  const { id, name } = piece.call;
  return [
    { type: 'functionCall', functionCall: { id, name, args: argumentsOf(piece) }, ...fields },
  ];
}

export async function write(call: Call): Promise<WrittenRequest> {
  const body = await bodyOf(call);
  const generation: JsonObject = { ...objectOf(body.generationConfig), ...call.thinking?.fields };
  const model = encodeURIComponent(call.modelId.replace(/^models\//, ''));
  const generationConfig = { ...generation, responseJsonSchema: undefined };
  return {
    route: `models/${model}:streamGenerateContent?alt=sse`,
    sent: { model: call.modelId, generationConfig, toolConfig: body.toolConfig },
    body: { ...body, generationConfig: generation },
  };
}

/** This package shows a request only to the client that is to send it. */
async function bodyOf(call: Call): Promise<JsonObject> {
  let body: unknown;
  const chat = new ChatGoogle({
    model: call.modelId,
    maxOutputTokens: call.ceiling,
    temperature: call.temperature,
    responseSchema: call.answerSchema && mapSchemas(call.answerSchema, (schema) => schema),
    platformType: 'gai',
    endpoint: 'unused.invalid',
    apiClient: {
      hasApiKey: () => true,
      getProjectId: async () => '',
      async fetch(request: Request) {
        body = await request.json();
        return new Response(null);
      },
    },
  });
  // `parameters` would take only a subset of JSON Schema.
  const functionDeclarations = call.tools.map((tool) => ({
    name: tool.name,
    description: tool.description,
    parametersJsonSchema: parametersOf(tool),
  }));
  // `stream` would also start whatever tracing the environment asks for.
  const chunks = chat._streamResponseChunks(call.messages, {
    tools: call.tools.length > 0 ? [{ functionDeclarations }] : undefined,
    tool_choice: call.mayCall ? undefined : 'none',
  });
  await chunks.next();
  return objectOf(body);
}
