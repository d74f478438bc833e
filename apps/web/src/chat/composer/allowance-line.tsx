import { allPages, describeLeft, type Allowance } from '@capstan/client';
import { clsx } from 'clsx';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { History } from '../../state/history.ts';
import { Popover } from '../../ui/popover.tsx';
import { RelativeTime } from '../../ui/relative-time.tsx';
import { TONES } from '../../ui/tone.ts';
import { useAfterTurns } from './use-after-turns.ts';

/** What is left under the spend cap that is closest to running out, and behind it all the others. */
export function AllowanceLine({ history, agent }: { history: History; agent: string }): ReactNode {
  const allowances = useAfterTurns(
    history,
    (client) => allPages((page) => client.spending.allowances({ ...page, agent })),
    agent,
  );
  const sorted = allowances?.toSorted(byUrgency) ?? [];
  const [closest] = sorted;
  if (!closest) return null;

  const trigger = (
    <button
      type="button"
      className={clsx(
        'flex items-center gap-1.5 rounded-md px-2 py-0.5 text-xs',
        closest.warning ? TONES.warning : 'text-ink-faint hover:text-ink',
      )}
    >
      {closest.warning && <TriangleAlert size={13} role="img" aria-label="Warning" />}
      <span>
        {describeLeft(closest)} · resets <RelativeTime time={closest.resetsAt} />
      </span>
    </button>
  );
  return (
    <div role="status" aria-label="Allowance" className="flex justify-center md:-mb-3">
      <Popover trigger={trigger} title="Spend caps">
        <ul className="space-y-2">
          {sorted.map((allowance, index) => (
            <li key={index}>
              <p className={clsx(allowance.warning && 'text-warning')}>{describeLeft(allowance)}</p>
              <p className="text-xs text-ink-faint">
                {[allowance.cap, allowance.team].filter(Boolean).join(' · ')} · resets{' '}
                {new Date(allowance.resetsAt).toLocaleString(undefined, {
                  dateStyle: 'medium',
                  timeStyle: 'short',
                })}
              </p>
            </li>
          ))}
        </ul>
      </Popover>
    </div>
  );
}

/** Of two that are used up, the one that resets later is the one that the person waits for. */
function byUrgency(one: Allowance, other: Allowance): number {
  return shareLeft(one) - shareLeft(other) || other.resetsAt.localeCompare(one.resetsAt);
}

function shareLeft({ left, limit }: Allowance): number {
  return limit > 0 ? left / limit : 0;
}
