import {
  ASK_PERSON,
  type ModelRequest,
  type ResolvedModel,
  type ToolDefinition,
} from '@capstan/contracts';
import { type JsonObject, objectOf, portableJson } from '../../json.ts';
import { authorOf } from '../opaque.ts';
import type { Quirks } from '../quirks.ts';
import { wireMessages } from './wire-messages.ts';

export function requestBody(model: ResolvedModel, request: ModelRequest, quirks: Quirks): string {
  // An agent that was granted tools must fail plainly on a model that has none.
  const isDispensable = request.tools.every(({ name }) => name === ASK_PERSON.name);
  const tools = quirks.refusesTools && isDispensable ? [] : request.tools;
  return portableJson({
    model: model.id,
    messages: wireMessages(request, authorOf(model), quirks),
    tools: tools.length > 0 ? tools.map((tool) => wireTool(tool, quirks)) : undefined,
    [quirks.ceilingField]: request.parameters.maxOutputTokens,
    stream: quirks.stream || undefined,
    stream_options: quirks.stream && quirks.streamOptions ? { include_usage: true } : undefined,
  });
}

function wireTool({ name, description, inputSchema }: ToolDefinition, quirks: Quirks): JsonObject {
  const schema = quirks.needsArrayItems ? withArrayItems(inputSchema) : inputSchema;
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
