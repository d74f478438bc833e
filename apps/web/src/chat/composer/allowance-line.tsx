import { allPages, describeLeft } from '@capstan/client';
import { clsx } from 'clsx';
import { TriangleAlert } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { byUrgency } from '../../spend/by-urgency.ts';
import type { History } from '../../state/history.ts';
import { RelativeTime } from '../../ui/relative-time.tsx';
import { TONES } from '../../ui/tone.ts';
import { useAfterTurns } from './use-after-turns.ts';

/** What is left under the spend cap that matters most. */
export function AllowanceLine({ history, agent }: { history: History; agent: string }): ReactNode {
  const allowances = useAfterTurns(
    history,
    (client) => allPages((page) => client.spending.allowances({ ...page, agent })),
    agent,
  );
  const closest = allowances?.toSorted(byUrgency)[0];
  if (!closest) return null;
  return (
    <div role="status" aria-label="Allowance" className="flex justify-center md:-mb-3">
      <Link
        href="/allowances"
        prefetch={false}
        className={clsx(
          'flex items-center gap-1.5 rounded-md px-2 py-0.5 text-xs',
          closest.warning ? TONES.warning : 'text-ink-faint hover:text-ink',
        )}
      >
        {closest.warning && <TriangleAlert size={13} role="img" aria-label="Warning" />}
        <span>
          {describeLeft(closest)} · resets <RelativeTime time={closest.resetsAt} />
        </span>
      </Link>
    </div>
  );
}
