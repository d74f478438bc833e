import type { StoredTable } from '@capstan/contracts';
import type { ReportData } from '@capstan/store';

/** What a report's queries may read. */
export interface Reach {
  tables: (StoredTable & { dataset?: string })[];
  sources: string[];
}

export const NO_DATA: ReportData = { tables: [], shared: [], borrowed: false };

/** What a saved version reads. `open` is what its owner may query now, outside any thread. */
export function savedReach(data: ReportData, open: Reach): Reach {
  const shared = data.shared.flatMap(({ name, table }) => {
    const current = open.tables.find((candidate) => candidate.name === table);
    return current ? { ...current, name } : [];
  });
  return { ...open, tables: [...data.tables, ...shared] };
}

/** Of tables with the same name, the first counts. */
export function firstOfEachName(tables: Reach['tables']): Reach['tables'] {
  const names = tables.map(({ name }) => name.toLowerCase());
  return tables.filter(({ name }, index) => names.indexOf(name.toLowerCase()) === index);
}

/** What a version must hold on to: the tables that its queries read, and no others. */
export function dataRead(read: Reach['tables'], open: Reach): Omit<ReportData, 'borrowed'> {
  return {
    tables: read
      .filter(({ dataset }) => dataset === undefined)
      .map(({ name, columns, rows, hash, size }) => ({ name, columns, rows, hash, size })),
    shared: read.flatMap(({ name, dataset, hash }) => {
      if (dataset === undefined) return [];
      // In a thread with a table of the same name, a dataset's table goes by another.
      const alike = open.tables.filter((table) => table.dataset === dataset && table.hash === hash);
      const original = alike.find((table) => table.name === name) ?? alike[0];
      return { name, table: original?.name ?? name };
    }),
  };
}
