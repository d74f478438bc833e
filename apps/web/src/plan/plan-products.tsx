import { allParts, EMPTY_TRANSCRIPT, type PlanState } from '@capstan/client';
import type { ReactNode } from 'react';
import { ReportLink } from '../chat/cards/call-products.tsx';
import { FileList } from '../files/file-list.tsx';
import { filesMadeBy } from '../files/file-scope.ts';

/** The files and reports that a plan's steps made. The steps are folded, and a chart is to be seen. */
export function PlanProducts({ plan }: { plan: PlanState }): ReactNode {
  const calls = allParts({ ...EMPTY_TRANSCRIPT, plan }).filter((part) => part.kind === 'tool');
  const files = filesMadeBy(calls.filter(({ name }) => name.startsWith('sandbox__')));
  const reports = calls.flatMap(({ card }) => (card?.kind === 'report' ? [card] : []));
  return (
    <>
      <FileList label="Files that the steps made" files={lastOfEach(files, ({ path }) => path)} />
      {lastOfEach(reports, ({ id }) => id).map((report) => (
        <ReportLink key={report.id} {...report} />
      ))}
    </>
  );
}

function lastOfEach<Item>(items: Item[], keyOf: (item: Item) => string): Item[] {
  return [...new Map(items.map((item) => [keyOf(item), item])).values()];
}
