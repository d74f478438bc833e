'use client';

import { ArrowLeft } from 'lucide-react';
import Link from 'next/link';
import { useParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { Loaded } from '../data/loaded.tsx';
import { usePolling } from '../data/use-polling.ts';
import { useResource } from '../data/use-resource.ts';
import { chatPath } from '../shell/chat-route.ts';
import { PageHeader } from '../shell/shell.tsx';
import { Badge } from '../ui/badge.tsx';
import { buttonClass } from '../ui/button.tsx';
import { PageBody } from '../ui/page.tsx';
import { Gauges } from './gauges.tsx';
import { LedgerSection } from './ledger-section.tsx';
import { ReconciliationSection } from './reconciliation-section.tsx';
import { RequestsSection } from './requests-section.tsx';

const POLL_MS = 2000;

export function CostPage(): ReactNode {
  const { id } = useParams<{ id: string }>();
  const cost = useResource((client) => client.spending.ofTurn(id), id);
  const turn = cost.data?.turn;
  usePolling(cost.refresh, turn?.endedAt === null ? POLL_MS : undefined);

  return (
    <>
      <PageHeader title="Cost of a turn">
        {turn && (
          <>
            <Badge className="capitalize">{turn.status}</Badge>
            <Link
              href={chatPath(turn.threadId)}
              className={buttonClass({ variant: 'quiet', size: 'small' })}
            >
              <ArrowLeft size={14} />
              Chat
            </Link>
          </>
        )}
      </PageHeader>
      <PageBody>
        <Loaded resource={cost} what="this turn’s cost">
          {(found) => (
            <div className="space-y-8 tabular-nums">
              <Gauges cost={found} />
              {found.requests.length > 0 && <RequestsSection requests={found.requests} />}
              <LedgerSection cost={found} />
              <ReconciliationSection reconciliation={found.reconciliation} />
            </div>
          )}
        </Loaded>
      </PageBody>
    </>
  );
}
