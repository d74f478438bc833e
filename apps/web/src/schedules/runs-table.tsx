import { describeRunTime, describeSpend, runPath, type ScheduleRun } from '@capstan/client';
import { History } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { plainText } from '../markdown/plain-text.ts';
import { EmptyState } from '../ui/empty-state.tsx';
import { Faint } from '../ui/faint.tsx';
import { Table, type Column } from '../ui/table.tsx';
import { RunBadge } from './badges.tsx';
import { RunRemarks } from './run-remarks.tsx';

export function RunsTable({
  runs,
  timeZone,
}: {
  runs: ScheduleRun[];
  timeZone: string;
}): ReactNode {
  const columns: Column<ScheduleRun>[] = [
    {
      title: 'Run',
      className: 'whitespace-nowrap',
      cell: ({ id, scheduleId, dueAt, trigger }) => (
        <>
          <Link
            href={runPath(scheduleId, id)}
            prefetch={false}
            className="font-medium tabular-nums hover:underline"
          >
            {describeRunTime(dueAt, timeZone)}
          </Link>
          {trigger === 'manual' && <p className="text-small text-ink-faint">Started by hand</p>}
        </>
      ),
    },
    {
      title: 'Status',
      className: 'whitespace-nowrap',
      cell: ({ status }) => <RunBadge status={status} />,
    },
    {
      title: 'Result',
      className: 'w-full',
      cell: (run) => (
        <>
          <p dir="auto" className="line-clamp-2">
            {plainText(run.excerpt)}
          </p>
          <RunRemarks run={run} />
        </>
      ),
    },
    {
      title: 'Cost',
      figures: true,
      cell: ({ spend }) => <Faint>{(spend && describeSpend(spend)) || 'None'}</Faint>,
    },
  ];
  return (
    <Table
      label="Runs"
      rows={runs}
      rowKey={({ id }) => id}
      columns={columns}
      empty={<EmptyState icon={History} title="It has not run yet" />}
    />
  );
}
