import { isObject } from '@capstan/contracts';
import { decodeText } from '../terminal/decode.ts';

/** Reads the file of `--schema`. Whether it is a valid schema is for the server to say. */
export function parseSchema(file: string, bytes: Buffer): Record<string, unknown> {
  const decoded = decodeText(bytes);
  if (!decoded.ok) {
    throw new Error(`${file}:${decoded.line}: This is not UTF-8 text. Save the file as UTF-8.`);
  }
  if (!decoded.text.trim()) throw new Error(`${file} is empty.`);
  let schema: unknown;
  try {
    schema = JSON.parse(decoded.text);
  } catch (error) {
    throw new Error(`${file} is not JSON. ${(error as Error).message}`, { cause: error });
  }
  if (isObject(schema)) return schema;
  throw new Error(`${file} must hold one JSON Schema, such as { "type": "object" }.`);
}
