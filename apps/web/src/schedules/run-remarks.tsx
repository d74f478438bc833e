import { describeRefusals, type ScheduleRun } from '@capstan/client';
import type { ReactNode } from 'react';

/** What a run's owner must know besides its answer. */
export function RunRemarks({ run: { reason, refusedTools } }: { run: ScheduleRun }): ReactNode {
  return (
    <>
      {reason && (
        <p dir="auto" className="text-small wrap-anywhere text-ink-soft">
          {reason}
        </p>
      )}
      {refusedTools.length > 0 && (
        <p className="text-small wrap-anywhere text-warning">{describeRefusals(refusedTools)}</p>
      )}
    </>
  );
}
