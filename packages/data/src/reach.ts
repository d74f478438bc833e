import { isOpenTo, type StoredTable, type User } from '@capstan/contracts';
import type { Store } from '@capstan/store';

export interface ReachedTable extends StoredTable {
  /** The dataset that it belongs to, if it is not the thread's own. */
  dataset?: string;
  /** Where it comes from, as a phrase. */
  origin: string;
  /** What was assumed or found ambiguous when its file was read. */
  notes: string[];
}

export async function sharedTables(store: Store, user: User): Promise<ReachedTable[]> {
  return (await store.datasets.list())
    .filter((dataset) => isOpenTo(dataset, user))
    .flatMap(({ name, description, tables, notes }) => {
      const origin = `the shared dataset ${name}${description && ` (${description})`}`;
      return tables.map((table) => ({ ...table, dataset: name, origin, notes }));
    });
}

export async function threadTables(store: Store, threadId: string): Promise<ReachedTable[]> {
  return (await store.files.list(threadId)).flatMap(({ path, reading, parts }) => {
    if (reading?.kind !== 'tables') return [];
    const about = { origin: `the file ${JSON.stringify(path)}`, notes: reading.notes };
    return reading.tables.flatMap((table, index) => {
      const part = parts[index];
      return part ? [{ ...table, ...part, ...about }] : [];
    });
  });
}

/** The thread's tables keep their names, which the person was told when uploading them. */
export function together(own: ReachedTable[], shared: ReachedTable[]): ReachedTable[] {
  const owned = new Set(own.map(({ name }) => name.toLowerCase()));
  const taken = new Set([...owned, ...shared.map(({ name }) => name)]);
  const renamed = shared.map((table) => {
    if (!owned.has(table.name)) return table;
    let name = table.name;
    while (taken.has(name)) name = `shared_${name}`;
    taken.add(name);
    return { ...table, name };
  });
  return [...own, ...renamed];
}
