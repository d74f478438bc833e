import type { Call, TurnCost, Usage } from '@capstan/client';
import { Receipt } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { readKey } from '../plan/step-key.ts';
import { Button } from '../ui/button.tsx';
import { EmptyState } from '../ui/empty-state.tsx';
import { Section } from '../ui/page.tsx';
import { Table, type Column } from '../ui/table.tsx';
import { CallDialog } from './call-dialog.tsx';
import { describeCharge, describeCount } from './figures.ts';

const NONE = '–';
const ONE_LINE = 'whitespace-nowrap';

const STATUSES: Record<Call['status'], string> = {
  waiting: 'Waiting',
  started: 'In flight',
  done: 'Done',
  failed: 'Failed',
  refused: 'Not made',
  lost: 'Lost',
  unknown: 'Unknown',
};

const COLUMNS: Column<Call>[] = [
  {
    title: 'Call',
    className: ONE_LINE,
    cell: (call) => <CallName call={call} />,
  },
  {
    title: 'Model',
    cell: ({ name, answeredBy }) => (
      <Noted note={answeredBy && `Answered by ${answeredBy}`}>{name}</Noted>
    ),
  },
  { title: 'Status', className: ONE_LINE, cell: ({ status }) => STATUSES[status] },
  tokensColumn('Input', 'inputTokens', ['cachedTokens', 'cached']),
  tokensColumn('Output', 'outputTokens', ['reasoningTokens', 'reasoning']),
  {
    title: 'Ceiling',
    figures: true,
    cell: ({ ceiling }) => (ceiling ? describeCount(ceiling) : NONE),
  },
  {
    title: 'Reserved',
    figures: true,
    cell: (call) => (call.reserved.tokens > 0 ? describeCharge(call, call.reserved) : NONE),
  },
];

export function LedgerSection({ cost }: { cost: TurnCost }): ReactNode {
  const { turn, ledger, reconciliation } = cost;
  const [openId, open] = useState<string>();
  const opened = ledger.find(({ id }) => id === openId);
  const charged: Column<Call> = {
    title: 'Charged',
    figures: true,
    cell: (call) => <Charge call={call} disagrees={reconciliation.disagreeing.includes(call.id)} />,
  };
  return (
    <Section
      title="Ledger"
      description="Each call reserves its worst case before it leaves, and is charged when it ends. A count with ≈ is our estimate."
    >
      <Table
        label="Ledger"
        rows={ledger}
        rowKey={({ id }) => id}
        columns={[...COLUMNS, charged]}
        empty={<EmptyState icon={Receipt} title="No model has been called" />}
        actions={({ id, key }) => (
          <Button variant="quiet" size="small" aria-label={`View ${key}`} onClick={() => open(id)}>
            View
          </Button>
        )}
      />
      {opened && <CallDialog turnId={turn.id} call={opened} onClose={() => open(undefined)} />}
    </Section>
  );
}

function tokensColumn(
  title: string,
  whole: 'inputTokens' | 'outputTokens',
  [part, word]: [keyof Usage, string],
): Column<Call> {
  function cell({ tokens, estimated, estimatedUsage, reportedUsage }: Call): ReactNode {
    const usage = estimated ? estimatedUsage : reportedUsage;
    if (!usage || tokens === 0) return NONE;
    const share = usage[part];
    return (
      <Noted note={share ? `${describeCount(share)} ${word}` : null}>
        {estimated && '≈ '}
        {describeCount(usage[whole])}
      </Noted>
    );
  }
  return { title, figures: true, cell };
}

function CallName({ call: { key, stage } }: { call: Call }): ReactNode {
  const { stepId, tryNumber } = readKey(key);
  if (stepId === undefined) return <Noted note={stage}>{key}</Noted>;
  return (
    <Noted note={[stage, tryNumber && `try ${tryNumber}`].filter(Boolean).join(' · ')}>
      <div className="max-w-28 truncate" title={stepId}>
        <span className="text-ink-faint">Step</span> {stepId}
      </div>
    </Noted>
  );
}

function Charge({ call, disagrees }: { call: Call; disagrees: boolean }): ReactNode {
  if (call.tokens === 0) return call.endedAt ? 'Nothing' : NONE;
  const note = (
    <>
      {call.estimated ? 'Estimated' : 'Reported'}
      {call.overrun && <span className="font-medium text-warning"> · Overrun</span>}
      {disagrees && <span className="font-medium text-danger"> · Disagrees</span>}
    </>
  );
  return (
    <Noted note={note}>
      <span className="font-medium">{describeCharge(call, call)}</span>
    </Noted>
  );
}

function Noted({ note, children }: { note: ReactNode; children: ReactNode }): ReactNode {
  return (
    <>
      <div>{children}</div>
      {note && <div className="text-xs text-ink-faint">{note}</div>}
    </>
  );
}
