import { createHash } from 'node:crypto';
import type { JsonObject } from '../json.ts';

const REMEMBERED_SCHEMAS = 50;

export interface SchemaLessons {
  refusesSchemaMode?: boolean;
  /** The fingerprints of schemas that its schema mode does not take. */
  refusedSchemas?: string[];
}

export function isRefusedSchema(schema: JsonObject, lessons: SchemaLessons): boolean {
  const { refusesSchemaMode = false, refusedSchemas = [] } = lessons;
  return refusesSchemaMode || refusedSchemas.includes(fingerprintOf(schema));
}

/** The lesson that one more schema is refused. */
export function withRefusedSchema(
  schema: JsonObject | undefined,
  { refusedSchemas = [] }: SchemaLessons,
): Pick<SchemaLessons, 'refusedSchemas'> {
  if (!schema) return {};
  return { refusedSchemas: [...refusedSchemas, fingerprintOf(schema)].slice(-REMEMBERED_SCHEMAS) };
}

function fingerprintOf(schema: JsonObject): string {
  return createHash('sha256').update(JSON.stringify(schema)).digest('hex').slice(0, 16);
}
