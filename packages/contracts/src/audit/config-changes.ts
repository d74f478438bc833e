import { EACH, PERSONAL_AGENTS } from '../budget/spend-caps.ts';
import { nameSchema } from '../config/fields.ts';
import { storedSecretSchema } from '../config/secret.ts';

type Plain = string | number | boolean;

/** One key of a configuration entry that changed. With only its name, the values are withheld. */
export interface KeyChange {
  /** With dots between the keys of nested objects. */
  key: string;
  from?: Plain;
  to?: Plain;
  added?: unknown[];
  removed?: unknown[];
}

/**
 * How two stored entries differ. Grants, switches, limits and names are shown. Secrets are not, nor
 * are addresses and prose, into which people paste secrets.
 */
export function configChanges(before: unknown, after: unknown, path: string[] = []): KeyChange[] {
  const [old, current] = [fieldsOf(before), fieldsOf(after)];
  if (old && current) {
    return [...new Set([...current.keys(), ...old.keys()])]
      .filter((key) => path.length > 0 || key !== 'name')
      .flatMap((key) => configChanges(old.get(key), current.get(key), [...path, key]));
  }
  if (JSON.stringify(before) === JSON.stringify(after)) return [];
  const key = path.join('.');
  if (!Array.isArray(before) && !Array.isArray(after)) {
    return [{ key, from: shown(before), to: shown(after) }];
  }
  const [was, is] = [[before ?? []].flat(), [after ?? []].flat()];
  if (was.length + is.length === 0) return [];
  return [{ key, added: missingFrom(was, is), removed: missingFrom(is, was) }];
}

function fieldsOf(value: unknown = {}): Map<string, unknown> | undefined {
  const isNested = typeof value === 'object' && value !== null && !Array.isArray(value);
  if (!isNested || storedSecretSchema.safeParse(value).success) return undefined;
  return new Map(Object.entries(value));
}

function shown(value: unknown): Plain | undefined {
  if (typeof value === 'number' || typeof value === 'boolean') return value;
  return value === EACH || value === PERSONAL_AGENTS ? value : nameSchema.safeParse(value).data;
}

function missingFrom(list: unknown[], items: unknown[]): unknown[] {
  const present = new Set(list.map((item) => JSON.stringify(item)));
  return items.filter((item) => !present.has(JSON.stringify(item)));
}
