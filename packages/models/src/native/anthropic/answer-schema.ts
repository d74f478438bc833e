import { type JsonObject, objectOf } from '../../json.ts';
import { describeKeywords, hasType, mapSchemas } from '../request/schemas.ts';

const BOUNDS =
  /^((min|max)(imum|Length|Items|Properties)|exclusiveM(in|ax)imum|multipleOf|uniqueItems)$/;

/** Schema mode would make `{}` of an object with free keys, without a word of complaint. */
export function canEnforce(answerSchema: JsonObject): boolean {
  let can = true;
  mapSchemas(answerSchema, (schema) => {
    const { properties, additionalProperties, patternProperties, oneOf, not } = schema;
    const namesNone = hasType(schema, 'object') && Object.keys(objectOf(properties)).length === 0;
    const hasFreeKeys = additionalProperties ?? namesNone;
    if (hasFreeKeys || patternProperties || oneOf || not) can = false;
    return schema;
  });
  return can;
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
