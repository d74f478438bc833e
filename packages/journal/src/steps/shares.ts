import { ECONOMY_SHARE, stepKey, WORK_SHARE, type Share } from '@capstan/contracts';
import type { Store } from '@capstan/store';

/** How the turn's budget stands when a step begins. */
export interface Standing {
  /** Absent if no limit binds, or if nothing is left to share. */
  share?: Share;
  /** The turn has reached the point at which optional steps are dropped. */
  economizing: boolean;
}

/** `parts` is asked last, so that it counts the steps which became ready at the same moment. */
export async function standingOf(
  store: Store,
  jobId: string,
  parts: () => number,
): Promise<Standing> {
  const [binding] = await store.stepBudgets.limits(jobId);
  if (!binding) return { economizing: false };
  const { unit, limit, spent, inherited } = binding;
  const remainder = limit * WORK_SHARE - spent;
  return {
    share: remainder > 0 ? { unit, limit, inherited, remainder, parts: parts() } : undefined,
    economizing: spent > 0 && spent >= limit * ECONOMY_SHARE,
  };
}

/** How many times its share a step has spent. A grant since the share was set makes it larger. */
export async function sharesUsed(
  store: Store,
  jobId: string,
  stepId: string,
  share: Share,
): Promise<{ used: number }> {
  const [spent, limits] = await Promise.all([
    store.stepBudgets.spentUnder(jobId, stepKey(stepId)),
    store.stepBudgets.limits(jobId),
  ]);
  const now = limits.find(
    ({ unit, inherited }) => unit === share.unit && inherited === (share.inherited ?? false),
  );
  const granted = (now?.limit ?? share.limit) - share.limit;
  return { used: (spent[share.unit] * share.parts) / (share.remainder + granted * WORK_SHARE) };
}
