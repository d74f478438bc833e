import { checkJson, MAX_DEPTH, readJson } from '@capstan/checked-json';

export type Reading = { value: unknown } | { complaint: string };

const OPENING_FENCE = /^```[\w-]*[ \t]*\r?\n/;
const CLOSING_FENCE = '```';

/** The value of a structured answer. A code fence around it is the only slip that is forgiven. */
export function readAnswer(text: string, schema: Record<string, unknown>): Reading {
  const reading = readJson(unfenced(text.trim()));
  switch (reading.outcome) {
    case 'not_json':
      return { complaint: `it is not valid JSON (${reading.cause})` };
    case 'too_deep':
      return { complaint: `it is nested more than ${MAX_DEPTH} levels deep` };
    case 'inexact':
      return { complaint: `${reading.number} is too large to pass on exactly` };
    case 'read':
      return checked(reading.value, schema);
  }
}

function checked(value: unknown, schema: Record<string, unknown>): Reading {
  const verdict = checkJson(value, schema);
  if (verdict.outcome === 'valid') return { value };
  return verdict.outcome === 'invalid'
    ? { complaint: verdict.cause }
    : { complaint: `it could not be checked (${verdict.cause})` };
}

function unfenced(text: string): string {
  const opening = OPENING_FENCE.exec(text)?.[0];
  return opening && text.endsWith(CLOSING_FENCE)
    ? text.slice(opening.length, -CLOSING_FENCE.length)
    : text;
}
