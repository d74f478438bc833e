'use client';

import { allPages, reportPath, type ReportSummary } from '@capstan/client';
import { ChartColumn } from 'lucide-react';
import Link from 'next/link';
import { useState, type ReactNode } from 'react';
import { Loaded } from '../data/loaded.tsx';
import { usePagedResource, useResource } from '../data/use-resource.ts';
import { PageHeader } from '../shell/shell.tsx';
import { EmptyState } from '../ui/empty-state.tsx';
import { Field, Select } from '../ui/field.tsx';
import { PageBody } from '../ui/page.tsx';
import { RelativeTime } from '../ui/relative-time.tsx';
import { Table, type Column } from '../ui/table.tsx';
import { SpaceBadge } from './space-badge.tsx';

const COLUMNS: Column<ReportSummary>[] = [
  {
    title: 'Report',
    cell: ({ id, title, description }) => (
      <>
        <Link href={reportPath(id)} dir="auto" className="font-medium hover:underline">
          {title}
        </Link>
        <p dir="auto" className="line-clamp-2 text-small text-ink-faint">
          {description}
        </p>
      </>
    ),
  },
  { title: 'Space', cell: ({ space }) => <SpaceBadge space={space} /> },
  { title: 'Owner', cell: ({ owner }) => <bdi>{owner.name}</bdi> },
  {
    title: 'Changed',
    className: 'whitespace-nowrap',
    cell: ({ updatedAt }) => <RelativeTime time={updatedAt} />,
  },
];

export function ReportsPage(): ReactNode {
  const [space, setSpace] = useState('');
  const { data: spaces = [] } = useResource((client) =>
    allPages((page) => client.reports.spaces(page)),
  );
  const reports = usePagedResource(
    (client, page) => client.reports.list({ ...page, space }),
    space,
  );

  const filter = spaces.length > 0 && (
    <Field label="Space" hideLabel>
      <Select
        options={[{ value: '', label: 'All reports' }, ...spaces.map(({ name }) => name)]}
        value={space}
        onValueChange={setSpace}
      />
    </Field>
  );
  const empty = (
    <EmptyState icon={ChartColumn} title={space ? 'Nothing is filed here' : 'No reports yet'}>
      {space
        ? 'Open one of your reports, and choose Share.'
        : 'Drop a spreadsheet into a chat, and ask for a report.'}
    </EmptyState>
  );
  return (
    <>
      <PageHeader title="Reports" />
      <PageBody
        description={
          spaces.find(({ name }) => name === space)?.description ||
          'Your reports, and those that are shared with you.'
        }
        actions={filter}
      >
        <Loaded resource={reports} what="the reports">
          {(rows) => (
            <Table
              label="Reports"
              rows={rows}
              rowKey={({ id }) => id}
              columns={COLUMNS}
              empty={empty}
            />
          )}
        </Loaded>
      </PageBody>
    </>
  );
}
