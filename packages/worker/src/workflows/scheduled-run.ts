import type { Envelope, Firing, RunActivities } from '@capstan/contracts';
import { proxyActivities, workflowInfo } from '@temporalio/workflow';

const SCHEDULED_START = { name: 'TemporalScheduledStartTime', type: 'DATETIME' } as const;

const { fireSchedule } = proxyActivities<RunActivities>({
  startToCloseTimeout: '10s',
  retry: { initialInterval: '200ms', maximumInterval: '5s' },
});

/** Sees to it that admission hears of a schedule's alarm. The run's turn has workflows of its own. */
export function scheduledRun({
  version,
  body,
}: Envelope<Pick<Firing, 'scheduleId'>>): Promise<void> {
  const { typedSearchAttributes, startTime } = workflowInfo();
  const dueAt = typedSearchAttributes.get(SCHEDULED_START) ?? startTime;
  return fireSchedule({ version, body: { ...body, dueAt: dueAt.toISOString() } });
}
