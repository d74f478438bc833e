import type { Envelope, HandoffActivities, HandoffId } from '@capstan/contracts';
import { proxyActivities } from '@temporalio/workflow';

const { advanceHandoff } = proxyActivities<HandoffActivities>({
  // Short, since an attempt that a dead worker took holds the handoff up for this long.
  startToCloseTimeout: '5s',
  retry: { initialInterval: '200ms', maximumInterval: '5s' },
});

/**
 * Sees to it that what is due for a handoff gets done. Like a paused turn, a handoff that only waits
 * has no workflow, and the turns that it admits have their own.
 */
export function handoff(payload: Envelope<HandoffId>): Promise<void> {
  return advanceHandoff(payload);
}
