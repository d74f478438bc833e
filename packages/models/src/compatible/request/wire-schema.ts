import { createHash } from 'node:crypto';
import { ASK_PERSON, READ_TRACE, type ModelRequest, type ToolDefinition } from '@capstan/contracts';
import { isObject, type JsonObject, objectOf } from '../../json.ts';
import type { Quirks } from '../quirks.ts';

// A grammar spells a bounded repetition out, and llama.cpp drops one that grows too long.
const MAX_REPETITIONS = 256;
const BOUNDS = new Set(['minLength', 'maxLength', 'minItems', 'maxItems']);
// Anchored, and without escapes, look-arounds or long repetitions.
const PLAIN_PATTERN = /^\^(?!.*(\(\?|\d{3}))[\w[\]{},+*?|()@ .-]*\$$/;

const REMEMBERED_SCHEMAS = 50;

/** Whether a call loses nothing that its agent was granted if the model can use none of these. */
export function areDispensable(tools: ToolDefinition[]): boolean {
  return tools.every(({ name }) => name === ASK_PERSON.name || name === READ_TRACE.name);
}

type SchemaLessons = Pick<Quirks, 'refusesSchemaMode' | 'refusedSchemas'>;

export function isRefusedSchema(schema: JsonObject, lessons: SchemaLessons): boolean {
  const { refusesSchemaMode = false, refusedSchemas = [] } = lessons;
  return refusesSchemaMode || refusedSchemas.includes(fingerprintOf(schema));
}

/** The lesson that one more schema is refused. */
export function withRefusedSchema(
  schema: JsonObject | undefined,
  { refusedSchemas = [] }: SchemaLessons,
): SchemaLessons {
  if (!schema) return {};
  return { refusedSchemas: [...refusedSchemas, fingerprintOf(schema)].slice(-REMEMBERED_SCHEMAS) };
}

function fingerprintOf(schema: JsonObject): string {
  return createHash('sha256').update(JSON.stringify(schema)).digest('hex').slice(0, 16);
}

/** The `response_format` of a request, if it has a schema and the server can be held to it. */
export function wireFormat(
  { answerSchema, tools }: ModelRequest,
  quirks: Quirks,
): JsonObject | undefined {
  if (!answerSchema || isRefusedSchema(answerSchema, quirks)) return undefined;
  if (tools.length > 0 && quirks.refusesSchemaWithTools) return undefined;
  // A grammar would force the answer at once, before any tool could be called.
  if (quirks.usesGrammar && !areDispensable(tools)) return undefined;

  const schema = quirks.usesGrammar ? forGrammar(answerSchema) : answerSchema;
  return {
    type: 'json_schema',
    json_schema: {
      name: 'answer',
      strict: isClosed(schema),
      schema: { ...schema, $schema: undefined },
    },
  };
}

/** Without the rules for which a server would refuse or drop its whole grammar. The caller checks those. */
export function forGrammar(schema: JsonObject): JsonObject {
  return JSON.parse(JSON.stringify(schema), (key, value: unknown) => {
    if (BOUNDS.has(key) && typeof value === 'number' && value > MAX_REPETITIONS) return undefined;
    const isPattern = key === 'pattern' && typeof value === 'string';
    return isPattern && !PLAIN_PATTERN.test(value) ? undefined : value;
  }) as JsonObject;
}

/** Strict mode takes only objects that require all of their properties and allow no others. */
export function isClosed(value: unknown): boolean {
  if (Array.isArray(value)) return value.every(isClosed);
  if (!isObject(value)) return true;
  if ([value.type].flat().includes('object')) {
    const required = [value.required].flat();
    const hasOptional = Object.keys(objectOf(value.properties)).some(
      (name) => !required.includes(name),
    );
    if (hasOptional || value.additionalProperties !== false) return false;
  }
  return Object.values(value).every(isClosed);
}
