import type { ModelRequest, ResolvedModel, ToolDefinition } from '@capstan/contracts';
import { authorOf } from '../../chat/author.ts';
import { type JsonObject, objectOf, portableJson } from '../../json.ts';
import { familyName } from '../../listing/names.ts';
import { withJsonPrompt } from '../../structured/json-prompt.ts';
import type { Quirks } from '../quirks.ts';
import { wireMessages } from './wire-messages.ts';
import { areDispensable, forGrammar, wireFormat } from './wire-schema.ts';
import { wireTemperature, wireThinking } from './wire-thinking.ts';

export interface RequestBody {
  text: string;
  /** Its fields, apart from messages, tools and the schema itself. */
  sent: JsonObject;
}

export function requestBody(
  model: ResolvedModel,
  request: ModelRequest,
  quirks: Quirks,
): RequestBody {
  // An agent that was granted tools must fail plainly on a model that has none.
  const tools = quirks.refusesTools && areDispensable(request.tools) ? [] : request.tools;
  const format = wireFormat({ ...request, tools }, quirks);
  const said = format && !quirks.usesGrammar ? request : withJsonPrompt(request);
  const name = familyName(model);
  const ceiling = ceilingOf(request, quirks);
  const fields = {
    model: model.id,
    [quirks.ceilingField]: ceiling,
    ...(quirks.needsBothCeilings && { max_completion_tokens: ceiling }),
    ...wireThinking(request.parameters.reasoning, quirks),
    temperature: wireTemperature(name, request.parameters, quirks),
    cache_control:
      quirks.takesCacheMark && name.startsWith('claude') ? { type: 'ephemeral' } : undefined,
    stream: quirks.stream || undefined,
    stream_options: quirks.stream && quirks.streamOptions ? { include_usage: true } : undefined,
  };
  return {
    text: portableJson({
      ...fields,
      messages: wireMessages(said, authorOf(model), quirks),
      tools: tools.length > 0 ? tools.map((tool) => wireTool(tool, quirks)) : undefined,
      response_format: format,
    }),
    sent: { ...fields, response_format: format && { type: format.type } },
  };
}

export function ceilingOf({ parameters }: ModelRequest, quirks: Quirks): number {
  return Math.min(parameters.maxOutputTokens, quirks.maxOutputTokens ?? Infinity);
}

function wireTool({ name, description, inputSchema }: ToolDefinition, quirks: Quirks): JsonObject {
  const taken = quirks.needsPlainTools ? forGrammar(inputSchema) : inputSchema;
  const schema = quirks.needsArrayItems ? withArrayItems(taken) : taken;
  // Some servers refuse `$schema`, and some an object schema without `properties`.
  const parameters = { type: 'object', properties: {}, ...schema, $schema: undefined };
  return { type: 'function', function: { name, description, parameters } };
}

function withArrayItems(schema: JsonObject): JsonObject {
  return JSON.parse(JSON.stringify(schema), (_key, value: unknown) => {
    const node = objectOf(value);
    return [node.type].flat().includes('array') ? { items: {}, ...node } : value;
  }) as JsonObject;
}
