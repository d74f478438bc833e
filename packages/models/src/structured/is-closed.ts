import { isObject, objectOf } from '../json.ts';

/** Strict mode takes only objects that require all of their properties and allow no others. */
export function isClosed(value: unknown): boolean {
  if (Array.isArray(value)) return value.every(isClosed);
  if (!isObject(value)) return true;
  if ([value.type].flat().includes('object')) {
    const required = [value.required].flat();
    const hasOptional = Object.keys(objectOf(value.properties)).some(
      (name) => !required.includes(name),
    );
    if (hasOptional || value.additionalProperties !== false) return false;
  }
  return Object.values(value).every(isClosed);
}
