import type { Reconciliation, Tally } from '@capstan/client';
import type { ReactNode } from 'react';
import { Callout } from '../ui/callout.tsx';
import { Section } from '../ui/page.tsx';
import { Table, type Column } from '../ui/table.tsx';
import type { Tone } from '../ui/tone.ts';
import { describeCount, exactDollars } from './figures.ts';

interface Row extends Tally {
  source: string;
  difference?: Tally;
}

const OUTCOMES: Record<Reconciliation['outcome'], { tone: Tone; title: string }> = {
  empty: { tone: 'neutral', title: 'Nothing to compare' },
  agrees: { tone: 'accent', title: 'The figures agree' },
  unconfirmed: { tone: 'warning', title: 'Not all of it is confirmed' },
  disagrees: { tone: 'danger', title: 'The figures disagree' },
};

const COLUMNS: Column<Row>[] = [
  { title: 'Source', className: 'font-medium', cell: ({ source }) => source },
  { title: 'Dollars', figures: true, cell: ({ usd }) => exactDollars(usd) },
  { title: 'Tokens', figures: true, cell: ({ tokens }) => describeCount(tokens) },
  {
    title: 'Difference',
    className: '@2xl:w-1/2',
    cell: ({ difference }) => (difference ? inWords(difference) : '–'),
  },
];

export function ReconciliationSection(props: { reconciliation: Reconciliation }): ReactNode {
  const { outcome, verdict, ledger, provider, estimate, differences } = props.reconciliation;
  const rows: Row[] = [
    { source: 'Ledger', ...ledger },
    { source: 'The provider’s raw usage', ...provider, difference: differences.provider },
    { source: 'Our estimate', ...estimate, difference: differences.estimate },
  ];
  return (
    <Section title="Reconciliation">
      <Callout {...OUTCOMES[outcome]}>{verdict}</Callout>
      {outcome !== 'empty' && (
        <Table label="Sums" rows={rows} rowKey={({ source }) => source} columns={COLUMNS} />
      )}
    </Section>
  );
}

function inWords({ usd, tokens }: Tally): string {
  const parts = [
    usd !== 0 && `${exactDollars(Math.abs(usd))} ${usd > 0 ? 'more' : 'less'}`,
    tokens !== 0 && `${describeCount(Math.abs(tokens))} ${tokens > 0 ? 'more' : 'fewer'} tokens`,
  ].filter(Boolean);
  return parts.length > 0 ? `The ledger has ${parts.join(', and ')}` : 'None';
}
