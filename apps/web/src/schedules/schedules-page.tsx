'use client';

import { describeCadence, runPath, schedulePath, type Schedule } from '@capstan/client';
import { CalendarClock, Plus } from 'lucide-react';
import Link from 'next/link';
import { useState, type ReactNode } from 'react';
import { Loaded } from '../data/loaded.tsx';
import { usePolling } from '../data/use-polling.ts';
import { usePagedResource } from '../data/use-resource.ts';
import { useWorkspace } from '../session/session.tsx';
import { PageHeader } from '../shell/shell.tsx';
import { buttonClass } from '../ui/button.tsx';
import { EmptyState } from '../ui/empty-state.tsx';
import { Faint } from '../ui/faint.tsx';
import { Field, Select } from '../ui/field.tsx';
import { PageBody } from '../ui/page.tsx';
import { RelativeTime } from '../ui/relative-time.tsx';
import { Table, type Column } from '../ui/table.tsx';
import { NextRun, RunBadge } from './badges.tsx';
import { paceOf } from './pace.ts';

const SCOPES = [
  { value: 'own', label: 'Mine' },
  { value: 'all', label: 'Everyone’s' },
];

const COLUMNS: Column<Schedule>[] = [
  {
    title: 'Schedule',
    cell: ({ id, name, cadence, timeZone }) => (
      <>
        <Link href={schedulePath(id)} dir="auto" className="font-medium hover:underline">
          {name}
        </Link>
        <p className="text-small text-ink-faint">{describeCadence(cadence, timeZone)}</p>
      </>
    ),
  },
  { title: 'Agent', className: 'min-w-36', cell: ({ agent }) => <bdi>{agent.name}</bdi> },
  {
    title: 'Next run',
    className: 'whitespace-nowrap',
    cell: (schedule) => <NextRun schedule={schedule} />,
  },
  {
    title: 'Last run',
    className: 'whitespace-nowrap',
    cell: ({ id, lastRun }) =>
      lastRun ? (
        <Link
          href={runPath(id, lastRun.id)}
          prefetch={false}
          className="flex w-max items-center gap-2 hover:underline"
        >
          <RunBadge status={lastRun.status} />
          <RelativeTime time={lastRun.dueAt} />
        </Link>
      ) : (
        <Faint>None yet</Faint>
      ),
  },
];

const OWNER: Column<Schedule> = {
  title: 'Owner',
  className: 'min-w-36',
  cell: ({ owner }) => <bdi>{owner.name}</bdi>,
};

export function SchedulesPage(): ReactNode {
  const workspace = useWorkspace();
  const mayCreate = workspace.may('schedules.create');
  const mayReadAll = workspace.may('schedules.read');
  const [scope, setScope] = useState(mayReadAll && !mayCreate ? 'all' : 'own');
  const all = scope === 'all' || undefined;
  const schedules = usePagedResource(
    (client, page) => client.schedules.list({ ...page, all }),
    all,
  );
  usePolling(schedules.refresh, paceOf(schedules.data?.map(({ lastRun }) => lastRun)));

  const actions = (
    <>
      {mayReadAll && (
        <Field label="Whose schedules" hideLabel>
          <Select options={SCOPES} value={scope} onValueChange={setScope} />
        </Field>
      )}
      {mayCreate && (
        <Link
          href="/schedules/new"
          className={`${buttonClass({ variant: 'primary' })} self-center`}
        >
          <Plus size={16} />
          New schedule
        </Link>
      )}
    </>
  );
  const empty = (
    <EmptyState icon={CalendarClock} title="No schedules yet">
      {mayCreate && 'Make one here, or from a chat that you would like repeated.'}
    </EmptyState>
  );
  return (
    <>
      <PageHeader title="Schedules" />
      <PageBody
        description={
          all
            ? 'You can read everyone’s schedules and runs. Only its owner can change one.'
            : 'Prompts that an agent runs for you while you are away. Results come to your inbox.'
        }
        actions={actions}
      >
        <Loaded resource={schedules} what="the schedules">
          {(rows) => (
            <Table
              label="Schedules"
              rows={rows}
              rowKey={({ id }) => id}
              columns={all ? COLUMNS.toSpliced(1, 0, OWNER) : COLUMNS}
              empty={empty}
            />
          )}
        </Loaded>
      </PageBody>
    </>
  );
}
