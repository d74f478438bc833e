import type { ToolDefinition } from '@capstan/contracts';
import { isObject, type JsonObject, objectOf, objectsOf, stringOf } from '../../json.ts';

const NAMED_CHILDREN = ['properties', '$defs', 'definitions'];
const CHILDREN = ['items', 'prefixItems', 'additionalProperties', 'anyOf', 'oneOf', 'allOf'];
const COMBINATIONS = ['anyOf', 'oneOf', 'allOf'];

/** Changes a JSON Schema and each one inside it, and leaves examples and defaults alone. */
export function mapSchemas(
  schema: JsonObject,
  change: (schema: JsonObject) => JsonObject,
): JsonObject {
  const visit = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(visit);
    return isObject(value) ? mapSchemas(value, change) : value;
  };
  const visitNamed = (named: unknown): JsonObject =>
    Object.fromEntries(Object.entries(objectOf(named)).map(([name, one]) => [name, visit(one)]));

  const entries = Object.entries(schema).flatMap(([key, value]): [string, unknown][] => {
    if (key === '$schema') return [];
    if (NAMED_CHILDREN.includes(key)) return [[key, visitNamed(value)]];
    return [[key, CHILDREN.includes(key) ? visit(value) : value]];
  });
  return change(Object.fromEntries(entries));
}

export function hasType(schema: JsonObject, type: string): boolean {
  return [schema.type].flat().includes(type);
}

/** Moves keywords that a provider refuses into the description, where the model still reads them. */
export function describeKeywords(schema: JsonObject, keywords: string[]): JsonObject {
  const entries = Object.entries(schema);
  const moved = entries.filter(([key]) => keywords.includes(key));
  if (moved.length === 0) return schema;
  const rule = JSON.stringify(Object.fromEntries(moved));
  return {
    ...Object.fromEntries(entries.filter(([key]) => !keywords.includes(key))),
    description: `${stringOf(schema.description)} Must also match ${rule}`.trim(),
  };
}

/** A tool's schema as the makers demand it: a plain object at the top, and arrays with items. */
export function parametersOf({ inputSchema }: ToolDefinition): JsonObject {
  const variants = COMBINATIONS.flatMap((keyword) => objectsOf(inputSchema[keyword]));
  const properties = Object.fromEntries(
    [...variants, inputSchema].flatMap((schema) => Object.entries(objectOf(schema.properties))),
  );
  const plain = describeKeywords(inputSchema, [...COMBINATIONS, 'not', 'enum']);
  return mapSchemas({ ...plain, type: 'object', properties }, (schema) =>
    hasType(schema, 'array') ? { items: {}, ...schema } : schema,
  );
}

/** Whether `parametersOf` gives a tool's properties twice: merged, and in its description. */
export function repeatsVariants({ inputSchema }: ToolDefinition): boolean {
  return COMBINATIONS.some((keyword) => keyword in inputSchema);
}

/** The form of a tool that LangChain's packages convert to their own. */
export function functionOf(tool: ToolDefinition): { type: 'function'; function: JsonObject } {
  const { name, description } = tool;
  return { type: 'function', function: { name, description, parameters: parametersOf(tool) } };
}
