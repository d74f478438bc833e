// Temporal evaluates this module anew for every workflow, so it imports only types of ours.
import type {
  Envelope,
  Leg,
  LegActivities,
  StepActivities,
  StepTry,
  TryEnd,
} from '@capstan/contracts';
import { CancellationScope, proxyActivities, type ActivityOptions } from '@temporalio/workflow';

export { scheduledRun } from './scheduled-run.ts';

const WATCHING: ActivityOptions = {
  heartbeatTimeout: '3s',
  // Attempts are not counted here, since a frozen worker swallows many. The store counts strikes.
  retry: { initialInterval: '100ms', maximumInterval: '1s' },
};

const { closeLeg } = proxyActivities<LegActivities>({
  startToCloseTimeout: '5s',
  retry: { initialInterval: '200ms', maximumInterval: '1s' },
});

/** Sees to it that a leg ends: by an attempt at its work, or else by closing it. */
export async function turnLeg(leg: Envelope<Leg>, attemptUntil: number): Promise<void> {
  const { attendLeg } = proxyActivities<LegActivities>({
    ...WATCHING,
    scheduleToCloseTimeout: Math.max(1, attemptUntil - Date.now()),
  });
  try {
    await attendLeg(leg);
  } catch {
    await CancellationScope.nonCancellable(() => closeLeg(leg));
  }
}

/** Sees to it that a try comes to rest. */
export function stepTry(payload: Envelope<StepTry>, timeoutMs: number): Promise<TryEnd> {
  const { attendTry } = proxyActivities<StepActivities>({
    ...WATCHING,
    scheduleToCloseTimeout: timeoutMs,
  });
  return attendTry(payload);
}
export type TryWorkflow = typeof stepTry;

export { handoff } from './handoff.ts';
