import type { RunStatus } from './run.ts';
import type { Schedule } from './schedule.ts';

export const RUN_STATUS_WORDS: Record<RunStatus, string> = {
  running: 'Running',
  paused: 'Waiting',
  completed: 'Completed',
  partial: 'Ended early',
  failed: 'Failed',
  cancelled: 'Stopped',
  skipped: 'Skipped',
};

export function isRunOver({ status }: { status: RunStatus }): boolean {
  return status !== 'running' && status !== 'paused';
}

/** The address of a schedule's page. */
export function schedulePath(scheduleId: string): string {
  return `/schedules/${encodeURIComponent(scheduleId)}`;
}

/** The address of a run's record. */
export function runPath(scheduleId: string, runId: string): string {
  return `${schedulePath(scheduleId)}/runs/${encodeURIComponent(runId)}`;
}

/** Undefined while it is enabled. */
export function describePause(schedule: Schedule): string | undefined {
  if (schedule.enabled) return undefined;
  switch (schedule.pausedBy) {
    case 'failures':
      return 'Paused because its runs kept failing';
    case 'archived':
      return 'Paused because its owner was archived';
    case null:
      return 'Paused';
  }
}

/** What becomes of a run's calls that need approval. */
export function describeApprovals({ onApproval, skip }: Schedule['approvals']): string {
  const fate = onApproval === 'wait' ? 'wait in the inbox' : 'are refused and reported';
  if (skip === 'all') return `Approvals are skipped. Calls that always need one ${fate}.`;
  if (skip.length === 0) return `Calls that need approval ${fate}.`;
  return `Run without approval: ${skip.join(', ')}. Other calls that need it ${fate}.`;
}

/** Empty if a run was refused nothing. */
export function describeRefusals(tools: string[]): string {
  return tools.length > 0 ? `Refused because nobody was there to approve: ${tools.join(', ')}` : '';
}

/** "Mon 4 Jan 2027, 09:00 CET". The zone's name tells apart the two halves of a repeated hour. */
export function describeRunTime(instant: string, timeZone?: string): string {
  const parts = new Intl.DateTimeFormat('en-GB', {
    timeZone,
    weekday: 'short',
    day: 'numeric',
    month: 'short',
    year: 'numeric',
    hour: '2-digit',
    minute: '2-digit',
    timeZoneName: 'short',
  }).formatToParts(new Date(instant));
  const { weekday, day, month, year, hour, minute, timeZoneName } = Object.fromEntries(
    parts.map(({ type, value }) => [type, value]),
  );
  return `${weekday} ${day} ${month} ${year}, ${hour}:${minute} ${timeZoneName}`;
}
