import {
  ASK_PERSON,
  READ_RESULT,
  READ_TRACE,
  type ModelRequest,
  type ToolDefinition,
} from '@capstan/contracts';
import { isObject, type JsonObject } from '../../json.ts';
import { isClosed } from '../../structured/is-closed.ts';
import { isRefusedSchema } from '../../structured/refused-schemas.ts';
import type { Quirks } from '../quirks.ts';

// A grammar spells a bounded repetition out, and llama.cpp drops one that grows too long.
const MAX_REPETITIONS = 256;
const BOUNDS = new Set(['minLength', 'maxLength', 'minItems', 'maxItems']);
// Anchored, and without escapes, look-arounds or long repetitions.
const PLAIN_PATTERN = /^\^(?!.*(\(\?|\d{3}))[\w[\]{},+*?|()@ .-]*\$$/;

/** The names of the tools that are offered without a grant begin so. */
const UNGRANTED = [ASK_PERSON.name, READ_RESULT.name, READ_TRACE.name, 'documents__'];

/** Whether a call loses nothing that its agent was granted if the model can use none of these. */
export function areDispensable(tools: ToolDefinition[]): boolean {
  return tools.every(({ name }) => UNGRANTED.some((start) => name.startsWith(start)));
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
    if (key === 'items') return spelledOut(value);
    if (key === 'properties' && isObject(value)) {
      return Object.fromEntries(
        Object.entries(value).map(([name, one]) => [name, spelledOut(one)]),
      );
    }
    if (BOUNDS.has(key) && typeof value === 'number' && value > MAX_REPETITIONS) return undefined;
    const isPattern = key === 'pattern' && typeof value === 'string';
    return isPattern && !PLAIN_PATTERN.test(value) ? undefined : value;
  }) as JsonObject;
}

/** `true` and `{}` both allow any value, but llama.cpp knows only the second. */
function spelledOut(schema: unknown): unknown {
  return schema === true ? {} : schema;
}
