import type { WorkspaceFile } from '@capstan/contracts';

/** Numbers the tables whose names are taken. Uploads choose first, and then the older file. */
export function withUniqueTableNames<File extends Pick<WorkspaceFile, 'origin' | 'reading'>>(
  files: File[],
): File[] {
  const taken = new Set<string>();
  function claim(wanted: string): string {
    let name = wanted;
    for (let number = 2; taken.has(name.toLowerCase()); number++) name = `${wanted}_${number}`;
    taken.add(name.toLowerCase());
    return name;
  }

  const named = new Map<File, File>();
  const rank = ({ origin }: File): number => (origin === 'upload' ? 0 : 1);
  for (const file of files.toSorted((a, b) => rank(a) - rank(b))) {
    if (file.reading?.kind !== 'tables') continue;
    const tables = file.reading.tables.map((table) => ({ ...table, name: claim(table.name) }));
    named.set(file, { ...file, reading: { ...file.reading, tables } });
  }
  return files.map((file) => named.get(file) ?? file);
}
