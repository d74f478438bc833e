import { describePause, RUN_STATUS_WORDS, type RunStatus, type Schedule } from '@capstan/client';
import type { ReactNode } from 'react';
import { Badge } from '../ui/badge.tsx';
import { RelativeTime } from '../ui/relative-time.tsx';
import { Spinner } from '../ui/spinner.tsx';
import type { Tone } from '../ui/tone.ts';

const RUN_TONES: Record<RunStatus, Tone> = {
  running: 'neutral',
  paused: 'warning',
  completed: 'accent',
  partial: 'warning',
  failed: 'danger',
  cancelled: 'neutral',
  skipped: 'neutral',
};

export function RunBadge({ status }: { status: RunStatus }): ReactNode {
  return (
    <Badge tone={RUN_TONES[status]}>
      {status === 'running' && <Spinner size={12} />}
      {RUN_STATUS_WORDS[status]}
    </Badge>
  );
}

/** When a schedule runs next, or why it does not. */
export function NextRun({ schedule }: { schedule: Schedule }): ReactNode {
  const { enabled, pausedBy, lateSince, nextRunAt } = schedule;
  if (!enabled) {
    return (
      <Badge tone={pausedBy ? 'danger' : 'neutral'} title={describePause(schedule)}>
        {pausedBy === 'failures' ? 'Paused by failures' : 'Paused'}
      </Badge>
    );
  }
  if (lateSince) return <Badge tone="warning">Late</Badge>;
  return nextRunAt && <RelativeTime time={nextRunAt} />;
}
