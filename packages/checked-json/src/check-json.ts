import { messageOf } from '@capstan/contracts';
import { compileSchema } from './compile-schema.ts';
import { describeViolations } from './describe-violations.ts';
import { withinTimeLimit } from './time-limit.ts';

export type Verdict =
  | { outcome: 'valid' }
  | { outcome: 'invalid' | 'unchecked' | 'unusable_schema'; cause: string };

export function checkJson(value: unknown, schema: Record<string, unknown>): Verdict {
  const compiled = compileSchema(schema);
  if ('fault' in compiled) return { outcome: 'unusable_schema', cause: compiled.fault };

  const { validate } = compiled;
  try {
    if (withinTimeLimit(() => validate(value))) return { outcome: 'valid' };
  } catch (error) {
    return { outcome: 'unchecked', cause: messageOf(error) };
  }
  return { outcome: 'invalid', cause: describeViolations(validate.errors ?? []) };
}
