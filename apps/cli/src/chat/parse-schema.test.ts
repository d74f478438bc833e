import { expect, it } from 'vitest';
import { parseSchema } from './parse-schema.ts';

const SCHEMA = { type: 'string', description: 'Größe' };
const TEXT = JSON.stringify(SCHEMA, null, 2).replaceAll('\n', '\r\n');

it.each(['utf8', 'utf16le'] as const)('reads a schema that Windows saved as %s', (encoding) => {
  expect(parseSchema('s.json', Buffer.from(`\ufeff${TEXT}`, encoding))).toEqual(SCHEMA);
});

it.each([
  [Buffer.from(TEXT, 'latin1'), /^s\.json:3: .*UTF-8/],
  [Buffer.from('{\n"type": "string",\n}'), /^s\.json is not JSON.*line 3/],
  [Buffer.from(' \n'), /^s\.json is empty/],
  [Buffer.from('[]'), /^s\.json must hold one JSON Schema/],
])('says what is wrong with a schema file (%#)', (bytes, message) => {
  expect(() => parseSchema('s.json', bytes)).toThrow(message);
});
