import { describeCadence, proposedTiming, type Interrupt } from '@capstan/client';
import type { ReactNode } from 'react';
import { NextRuns } from './next-runs.tsx';

const RUNS_SHOWN = 3;

/** Says in words and dates what approving an agent's proposal would set going. */
export function ProposedSchedule(call: Pick<Interrupt, 'tool' | 'args'>): ReactNode {
  const timing = proposedTiming(call);
  return (
    timing && (
      <section
        aria-label="Proposed schedule"
        className="space-y-2 rounded-lg border p-3 text-small"
      >
        <p className="text-sm font-medium">{describeCadence(timing.cadence, timing.timeZone)}</p>
        <NextRuns {...timing} count={RUNS_SHOWN} />
        <p className="text-ink-faint">
          Each run acts as you and counts as your spend, until you pause or delete the schedule.
        </p>
      </section>
    )
  );
}
