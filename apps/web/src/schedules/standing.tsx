import { describePause, FAILURES_BEFORE_PAUSE, runPath, type Schedule } from '@capstan/client';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { buttonClass } from '../ui/button.tsx';
import { Callout } from '../ui/callout.tsx';
import { RelativeTime } from '../ui/relative-time.tsx';

/** Says so if a schedule is not simply running as planned. */
export function Standing({ schedule }: { schedule: Schedule }): ReactNode {
  const { pausedBy, lateSince, failuresInARow } = schedule;
  const pause = describePause(schedule);
  if (pause) {
    return (
      <Callout tone={pausedBy ? 'danger' : 'neutral'} title={pause}>
        It starts no run by itself until it is resumed. Runs that it misses are not made up.
      </Callout>
    );
  }
  if (lateSince) {
    return (
      <Callout tone="warning" title="This schedule is late">
        A run was due <RelativeTime time={lateSince} />, and no worker has taken it up. If this
        lasts, tell whoever operates Capstan.
      </Callout>
    );
  }
  return (
    failuresInARow > 1 && (
      <Callout tone="warning" title={`${failuresInARow} runs in a row have failed`}>
        After {FAILURES_BEFORE_PAUSE}, the schedule pauses.
      </Callout>
    )
  );
}

/** The runs that it holds up would otherwise push it out of sight. */
export function WaitingRun({ schedule: { id, lastRun } }: { schedule: Schedule }): ReactNode {
  if (lastRun?.status !== 'paused') return null;
  const open = (
    <Link
      href={runPath(id, lastRun.id)}
      prefetch={false}
      className={buttonClass({ size: 'small' })}
    >
      Open the run
    </Link>
  );
  return (
    <Callout tone="warning" title="A run waits for an answer" actions={open}>
      Later runs are skipped until it has ended.
    </Callout>
  );
}
