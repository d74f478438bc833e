import type { Reach } from '@capstan/data';
import type { ReportData } from '@capstan/store';

export const NO_DATA: ReportData = { tables: [], shared: [], borrowed: false };

/** What a saved version reads. `open` is what its owner may query now, outside any thread. */
export function savedReach(data: ReportData, open: Reach): Reach {
  const shared = open.tables.filter(({ name }) => data.shared.includes(name));
  return { ...open, tables: [...data.tables, ...shared] };
}

/** Of tables with the same name, the first counts. */
export function firstOfEachName(tables: Reach['tables']): Reach['tables'] {
  const names = tables.map(({ name }) => name.toLowerCase());
  return tables.filter(({ name }, index) => names.indexOf(name.toLowerCase()) === index);
}

/** What a version must hold on to: the tables that its queries read, and no others. */
export function dataRead(reach: Reach, used: Set<string>): Omit<ReportData, 'borrowed'> {
  const read = reach.tables.filter(({ name }) => used.has(name));
  return {
    tables: read.filter(({ dataset }) => dataset === undefined),
    shared: read.filter(({ dataset }) => dataset !== undefined).map(({ name }) => name),
  };
}
