import type { FileRef, Reading } from '@capstan/contracts';

const UNITS = ['bytes', 'KB', 'MB', 'GB'];
const MAX_TABLES_NAMED = 10;

export function describeSize(bytes: number): string {
  const power = Math.min(Math.floor(Math.log2(Math.max(bytes, 1)) / 10), UNITS.length - 1);
  return `${Number((bytes / 1024 ** power).toFixed(1))} ${UNITS[power]}`;
}

export function describeFile({ path, size, reading }: FileRef & { reading?: Reading }): string {
  return `${path} (${[describeSize(size), ...describeReading(reading)].join('; ')})`;
}

export function listed(lines: string[], most: number): string {
  const shown = lines.slice(0, most).map((line) => `- ${line}`);
  return [...shown, ...(lines.length > most ? [`- and ${lines.length - most} more`] : [])].join(
    '\n',
  );
}

function describeReading(reading: Reading | undefined): string[] {
  switch (reading?.kind) {
    case 'tables':
      return reading.tables
        .slice(0, MAX_TABLES_NAMED)
        .map(({ name, rows }) => `SQL table ${JSON.stringify(name)}, ${rows} rows`)
        .concat(reading.notes);
    case 'document':
      return [`document, ${reading.pages} pages`];
    case 'image':
      return [`image, ${reading.width} by ${reading.height}`];
    case 'unreadable':
      return [`not readable as a table or document: ${reading.reason}`];
    case 'other':
    case undefined:
      return [];
  }
}
