'use client';

import { describeAmount, type Allowance } from '@capstan/client';
import { Wallet } from 'lucide-react';
import type { ReactNode } from 'react';
import { Loaded } from '../data/loaded.tsx';
import { usePagedResource } from '../data/use-resource.ts';
import { PageHeader } from '../shell/shell.tsx';
import { EmptyState } from '../ui/empty-state.tsx';
import { PageBody } from '../ui/page.tsx';
import { RelativeTime } from '../ui/relative-time.tsx';
import { AllowanceBar, allowanceKey } from './allowance-bar.tsx';
import { byUrgency } from './by-urgency.ts';
import { describeScope } from './describe-scope.ts';

export function AllowancesPage(): ReactNode {
  const allowances = usePagedResource((client, page) => client.spending.allowances(page));
  return (
    <>
      <PageHeader title="Allowances" />
      <PageBody
        narrow
        description="The spend caps that apply to you. When one is used up, agents stop until it resets or an administrator raises it."
      >
        <Loaded resource={allowances} what="your allowances">
          {(items) =>
            items.length === 0 ? (
              <EmptyState icon={Wallet} title="No spend cap applies to you">
                Each message still has its agent’s own budget.
              </EmptyState>
            ) : (
              <ul aria-label="Allowances" className="divide-y rounded-xl border bg-raised">
                {items.toSorted(byUrgency).map((allowance) => (
                  <AllowanceItem key={allowanceKey(allowance)} allowance={allowance} />
                ))}
              </ul>
            )
          }
        </Loaded>
      </PageBody>
    </>
  );
}

function AllowanceItem({ allowance }: { allowance: Allowance }): ReactNode {
  const { cap, userId, team, agent, per, unit, left, resetsAt } = allowance;
  return (
    <li className="space-y-2 p-4 wrap-anywhere">
      <div className="flex flex-wrap items-baseline justify-between gap-x-4">
        <h2 className="text-base font-semibold">
          {describeAmount(left, unit)} left {per === 'day' ? 'today' : 'this month'}
        </h2>
        <p className="text-small text-ink-faint">
          Resets <RelativeTime time={resetsAt} />
        </p>
      </div>
      <AllowanceBar allowance={allowance} />
      <p className="text-small text-ink-faint">
        {describeScope({ person: userId && 'You', team, agent })} · {cap}
      </p>
    </li>
  );
}
