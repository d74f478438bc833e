import { clip, isNestedBeyond, messageOf } from '@capstan/contracts';

export const MAX_DEPTH = 64;

type Reading =
  | { outcome: 'read'; value: unknown }
  | { outcome: 'too_deep' }
  | { outcome: 'not_json'; cause: string }
  | { outcome: 'inexact'; number: string };

/** Parses a model's JSON. Nothing is repaired, coerced or rounded. */
export function readJson(text: string): Reading {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    return { outcome: 'not_json', cause: messageOf(error).toWellFormed().replaceAll(/\s+/g, ' ') };
  }
  if (isNestedBeyond(value, MAX_DEPTH)) return { outcome: 'too_deep' };
  const number = findAlteredNumber(text);
  return number === undefined
    ? { outcome: 'read', value }
    : { outcome: 'inexact', number: clip(number, 40) };
}

// Rounding a long id would make its reader act on another record.
function findAlteredNumber(json: string): string | undefined {
  let altered: string | undefined;
  JSON.parse(json, (_key, value: unknown, { source = '' }: { source?: string } = {}) => {
    if (typeof value !== 'number') return value;
    const isRounded = /^-?\d{16,}$/.test(source) && String(value) !== source;
    if (isRounded || !Number.isFinite(value)) altered ??= source;
    return value;
  });
  return altered;
}
