import { messageOf } from '@capstan/contracts';
import { Ajv, type Options, type ValidateFunction } from 'ajv';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { LRUCache } from 'lru-cache';
import { compilePattern } from './compile-pattern.ts';
import { withinTimeLimit } from './time-limit.ts';

const MAX_SCHEMA_LENGTH = 256_000;

const OPTIONS: Options = {
  strict: false,
  meta: false,
  validateSchema: false,
  validateFormats: false,
  logger: false,
  allErrors: true,
  ownProperties: true,
  inlineRefs: false,
  // Otherwise 19.99 is no multiple of 0.01.
  multipleOfPrecision: 6,
  code: { optimize: false, regExp: Object.assign(compilePattern, { code: 'compilePattern' }) },
};

// Draft 4 and OpenAPI give these a boolean, where later drafts want something else or nothing.
const LEGACY_FLAGS = new Set(['exclusiveMinimum', 'exclusiveMaximum', 'required', 'nullable']);

const validators = new LRUCache<string, ValidateFunction>({
  max: 5000,
  maxSize: 8_000_000,
  sizeCalculation: (_validate, source) => source.length,
});

type Compiled = { validate: ValidateFunction } | { fault: string };

/** References are resolved within the schema only: nothing is fetched. */
export function compileSchema(schema: Record<string, unknown>): Compiled {
  try {
    // With Ajv's own `$async`, a validator returns a promise, which would pass for a yes.
    const source = JSON.stringify({ ...schema, $async: undefined });
    if (source.length > MAX_SCHEMA_LENGTH) {
      return { fault: `it is longer than ${MAX_SCHEMA_LENGTH} characters` };
    }
    const validate = validators.get(source) ?? withinTimeLimit(() => compile(source));
    validators.set(source, validate);
    return { validate };
  } catch (error) {
    return { fault: messageOf(error) };
  }
}

// Each schema has an Ajv of its own, so that two servers' `$id`s cannot meet.
function compile(source: string): ValidateFunction {
  const schema = JSON.parse(source) as Record<string, unknown>;
  const isOlder = typeof schema.$schema === 'string' && /draft-0\d/.test(schema.$schema);
  try {
    return new (isOlder ? Ajv : Ajv2020)(OPTIONS).removeKeyword('id').compile(schema);
  } catch {
    // Many servers write an older dialect without saying so.
    const tidied = JSON.parse(source, dropLegacyFlag) as object;
    return new Ajv(OPTIONS).removeKeyword('id').compile(tidied);
  }
}

function dropLegacyFlag(this: object, key: string, value: unknown): unknown {
  if (key === 'nullable' && value === true && 'type' in this) return value;
  return LEGACY_FLAGS.has(key) && typeof value === 'boolean' ? undefined : value;
}
