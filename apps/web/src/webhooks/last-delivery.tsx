import type { WebhookDelivery } from '@capstan/client';
import type { ReactNode } from 'react';
import { Badge } from '../ui/badge.tsx';
import { RelativeTime } from '../ui/relative-time.tsx';

export function LastDelivery({ delivery }: { delivery: WebhookDelivery | null }): ReactNode {
  if (!delivery) return <span className="text-ink-faint">None yet</span>;
  return (
    <div className="space-y-1">
      <div className="flex flex-wrap items-center gap-2">
        <Outcome delivery={delivery} />
        <RelativeTime time={delivery.createdAt} />
      </div>
      {delivery.problem && <p className="text-small text-ink-faint">{delivery.problem}</p>}
    </div>
  );
}

function Outcome({ delivery: { status, problem } }: { delivery: WebhookDelivery }): ReactNode {
  if (status === 'delivered') return <Badge tone="accent">Delivered</Badge>;
  if (status === 'failed') return <Badge tone="danger">Failed</Badge>;
  return problem ? <Badge tone="warning">Will be repeated</Badge> : <Badge>Sending</Badge>;
}
