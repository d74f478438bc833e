import { type JsonObject, objectOf } from '../../json.ts';
import { describeKeywords, hasType, mapSchemas } from '../request/schemas.ts';

const BOUNDS =
  /^((min|max)(imum|Length|Items|Properties)|exclusiveM(in|ax)imum|multipleOf|uniqueItems)$/;

/** Schema mode closes each object, and so would drop the keys that it does not name itself. */
export function canEnforce(answerSchema: JsonObject): boolean {
  let can = true;
  mapSchemas(answerSchema, (schema) => {
    if (schema.oneOf || schema.allOf || schema.not || hasOtherKeys(schema)) can = false;
    return schema;
  });
  return can;
}

function hasOtherKeys(schema: JsonObject): boolean {
  const { properties, additionalProperties, patternProperties, required = [], anyOf } = schema;
  if (additionalProperties || patternProperties) return true;
  if (!hasType(schema, 'object') || additionalProperties === false) return false;
  const names: unknown[] = Object.keys(objectOf(properties));
  return (
    names.length === 0 || Boolean(anyOf) || [required].flat().some((name) => !names.includes(name))
  );
}

/** Schema mode takes no bounds, and only closed objects. */
export function enforceable(answerSchema: JsonObject): JsonObject {
  return mapSchemas(answerSchema, (schema) => {
    const bounds = Object.keys(schema).filter((keyword) => BOUNDS.test(keyword));
    return {
      ...describeKeywords(schema, bounds),
      ...(hasType(schema, 'object') && { additionalProperties: false }),
    };
  });
}
