import { describeIssues, parseJson } from '@capstan/contracts';
import type { z } from 'zod';
import type { Read } from './ask-for.ts';

/** A reader for `askFor`. It forgives prose or a fence around the object, since no person reads either. */
export function readAs<Value>(schema: z.ZodType<Value>): (text: string) => Read<Value> {
  return (text) => {
    const json =
      parseJson(text) ?? parseJson(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1));
    if (json === undefined) return { complaint: 'it is not valid JSON' };
    const parsed = schema.safeParse(json);
    return parsed.success
      ? { value: parsed.data }
      : { complaint: describeIssues(parsed.error.issues) };
  };
}
