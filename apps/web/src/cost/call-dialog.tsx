import { describeAmount, type Call, type CallDetail, type ModelResult } from '@capstan/client';
import type { ReactNode } from 'react';
import { Loaded } from '../data/loaded.tsx';
import { useResource } from '../data/use-resource.ts';
import { CodeBlock } from '../markdown/code-block.tsx';
import { InfoDialog } from '../ui/dialog.tsx';
import { Disclosure } from '../ui/disclosure.tsx';
import { Table, type Column } from '../ui/table.tsx';
import { describeCount } from './figures.ts';

interface CallDialogProps {
  turnId: string;
  call: Call;
  onClose: () => void;
}

const COUNTS = [
  ['inputTokens', 'Input'],
  ['cachedTokens', 'of it cached'],
  ['cacheWriteTokens', 'of it written to the cache'],
  ['outputTokens', 'Output'],
  ['reasoningTokens', 'of it reasoning'],
] as const;
type Count = (typeof COUNTS)[number];

export function CallDialog({ turnId, call, onClose }: CallDialogProps): ReactNode {
  const detail = useResource((client) => client.getCall(turnId, call.id), [call.id, call.status]);
  return (
    <InfoDialog wide title={call.key} description={call.name} onClose={onClose}>
      <Loaded resource={detail} what="this call">
        {(found) => <CallRecord call={found} />}
      </Loaded>
    </InfoDialog>
  );
}

function CallRecord({ call }: { call: CallDetail }): ReactNode {
  const result = call.result as ModelResult | null;
  const records = Object.entries({
    'The exact request': call.request,
    'Its parameters, as they were sent': result && 'reply' in result && result.reply.sent,
    'The provider’s raw usage': call.rawUsage,
    'The price, in dollars for a million tokens': call.price,
  }).filter(([, value]) => value);
  return (
    <>
      <p className="wrap-anywhere text-ink-soft empty:hidden">{remarkOn(call, result)}</p>
      {(call.reportedUsage ?? call.estimatedUsage) && (
        <Table
          label="Tokens"
          rows={[...COUNTS]}
          rowKey={([key]) => key}
          columns={columnsOf(call)}
        />
      )}
      <div>
        {records.map(([title, value]) => (
          <Disclosure key={title} summary={title}>
            <CodeBlock code={JSON.stringify(value, null, 2)} language="json" />
          </Disclosure>
        ))}
      </div>
    </>
  );
}

function columnsOf({ reportedUsage, estimatedUsage }: Call): Column<Count>[] {
  return [
    { title: 'Tokens', cell: ([, title]) => title },
    ...Object.entries({ Reported: reportedUsage, Estimated: estimatedUsage }).map(
      ([title, usage]): Column<Count> => ({
        title,
        cell: ([key]) => (usage ? describeCount(usage[key] ?? 0) : '–'),
      }),
    ),
  ];
}

function remarkOn({ status, overrun }: Call, result: ModelResult | null): string | undefined {
  if (result && 'failure' in result) return result.failure.message;
  if (result && 'shortfall' in result) {
    const { cap, unit, limit, needed, available } = result.shortfall;
    const [most, least, rest] = [limit, needed, available].map((one) => describeAmount(one, unit));
    const whose = cap ? `The cap “${cap.name}”` : 'The turn’s limit';
    return `${whose} of ${most} had ${rest} left for this call, which needed at least ${least}.`;
  }
  if (status === 'lost') return 'Its end was never seen, so its charge is our own figure.';
  return overrun
    ? 'The provider reported more than was reserved, and that is what was charged.'
    : undefined;
}
