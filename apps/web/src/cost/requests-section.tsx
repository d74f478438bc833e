import { describeAmount, type AskedBudget } from '@capstan/client';
import type { ReactNode } from 'react';
import { Section } from '../ui/page.tsx';
import { RelativeTime } from '../ui/relative-time.tsx';
import { Table, type Column } from '../ui/table.tsx';

const OUTCOMES: Record<AskedBudget['status'], string> = {
  open: 'Waiting for you',
  approved: 'Granted',
  answered: 'Granted',
  denied: 'Refused',
  declined: 'Refused',
  expired: 'Not answered in time',
  cancelled: 'The turn ended first',
};

const COLUMNS: Column<AskedBudget>[] = [
  {
    title: 'Asked for',
    className: 'font-medium whitespace-nowrap',
    cell: ({ amount, unit }) => `${describeAmount(amount, unit)} more`,
  },
  { title: 'Reason', cell: ({ reason }) => reason },
  { title: 'When', cell: ({ createdAt }) => <RelativeTime time={createdAt} /> },
  {
    title: 'Outcome',
    className: 'whitespace-nowrap',
    cell: ({ status, automatic }) => (automatic ? 'Granted automatically' : OUTCOMES[status]),
  },
];

export function RequestsSection({ requests }: { requests: AskedBudget[] }): ReactNode {
  return (
    <Section title="Requests for more budget">
      <Table label="Requests" rows={requests} rowKey={({ id }) => id} columns={COLUMNS} />
    </Section>
  );
}
