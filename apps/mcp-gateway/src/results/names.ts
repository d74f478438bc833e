import { createHash } from 'node:crypto';
import type { ListedTool, ReadFile } from '@capstan/contracts';

const STEM_CHARACTERS = 40;

const NO_TABLES: ReadFile = { reading: { kind: 'other' }, parts: [] };

/**
 * Needs no quotes in SQL or a shell. The same result gets the same name, so it is kept once, and
 * the tool loop still notices a call that brings nothing new.
 */
export function nameOf({ name, upstream }: ListedTool, text: string): string {
  const words = (upstream?.name ?? name).toLowerCase().match(/[a-z][a-z\d]*/g) ?? ['result'];
  const digest = createHash('sha256').update(text).digest('hex').slice(0, 8);
  return `${words.join('_').slice(0, STEM_CHARACTERS)}_${digest}`;
}

/**
 * The largest table comes first and has the result's name. Names from a result's keys, such as
 * `items`, would clash with those of other results, and be changed after the receipt was written.
 */
export function withTablesNamed(read: ReadFile, name: string): ReadFile {
  const { reading, parts } = read;
  if (reading.kind !== 'tables') return reading.kind === 'unreadable' ? read : NO_TABLES;
  const ranked = [...reading.tables.entries()].toSorted(([, a], [, b]) => b.rows - a.rows);
  const tables = ranked.map(([, table], rank) => ({
    ...table,
    name: rank === 0 ? name : `${name}_${rank + 1}`,
  }));
  return {
    reading: { ...reading, tables },
    parts: ranked.flatMap(([index]) => parts[index] ?? []),
  };
}
