import { clip, type Column, type ColumnProfile } from '@capstan/contracts';
import type { SourceTable } from '../postgres/source-tables.ts';
import type { ReachedTable } from '../reach.ts';

const MAX_CHARACTERS = 12_000;
const MAX_EXAMPLE_LENGTH = 60;

/** A table as a model is told of it. */
export interface Described {
  name: string;
  about: string;
  columns: (Column & { about: string })[];
  notes: string[];
}

export function describeOwn({
  name,
  rows,
  origin,
  sheet,
  columns,
  notes,
}: ReachedTable): Described {
  const place = sheet === undefined ? origin : `the sheet ${JSON.stringify(sheet)} of ${origin}`;
  return {
    name: quoted(name),
    about: `${rows} rows, from ${place}`,
    columns: columns.map((column) => ({ ...column, about: profileOf(column) })),
    notes,
  };
}

export function describeRemote({ name, comment, columns }: SourceTable): Described {
  return {
    name,
    about: comment ?? '',
    columns: columns.map((column) => ({ ...column, about: column.comment ?? '' })),
    notes: [],
  };
}

/** In as much detail as fits, saying how to get the rest. */
export function writeTables(tables: Described[]): string {
  const more = 'Give `table` for more about one of them.';
  const full = tables.map(inFull).join('\n\n');
  if (full.length <= MAX_CHARACTERS) return full;
  const brief = tables.map(inBrief).join('\n');
  if (tables.length === 1) return brief;
  if (brief.length <= MAX_CHARACTERS) return `${brief}\n\n${more}`;
  const names = clip(tables.map(({ name }) => name).join(', '), MAX_CHARACTERS);
  return `There are ${tables.length} tables: ${names}\n\n${more}`;
}

function inFull({ name, about, columns, notes }: Described): string {
  return [
    withAbout(`Table ${name}`, about),
    ...columns.map((column) => withAbout(`  ${typed(column)}`, column.about)),
    ...notes.map((note) => `  Note: ${note}`),
  ].join('\n');
}

function inBrief({ name, about, columns, notes }: Described): string {
  return [
    withAbout(`Table ${name} (${columns.map(typed).join(', ')})`, about),
    ...notes.map((note) => `  Note: ${note}`),
  ].join('\n');
}

function profileOf({ nulls, min, max, examples }: ColumnProfile): string {
  return [
    nulls > 0 && `${nulls} NULL`,
    min !== undefined && max !== undefined && `from ${example(min)} to ${example(max)}`,
    examples.length > 0 && `such as ${examples.map(example).join(', ')}`,
  ]
    .filter(Boolean)
    .join('; ');
}

function example(value: string): string {
  return JSON.stringify(clip(value, MAX_EXAMPLE_LENGTH));
}

function withAbout(subject: string, about: string): string {
  return about ? `${subject}: ${about}` : subject;
}

function typed({ name, type }: Column): string {
  return `${quoted(name)} ${type}`;
}

// Always, since a plain name may be a keyword.
function quoted(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}
