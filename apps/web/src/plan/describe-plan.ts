import {
  describeAmount,
  isFinalStep,
  type PlanState,
  type StepState,
  type StepStatus,
  type Transcript,
} from '@capstan/client';

type Noun = 'step' | 'item';

const STATUS_WORDS: Record<StepStatus, string> = {
  passed: 'Passed',
  unchecked: 'Unchecked',
  running: 'Running',
  verifying: 'Being checked',
  waiting: 'Waiting for you',
  pending: 'Not started',
  failed: 'Failed',
  stopped: 'Stopped',
  dropped: 'Dropped',
  cancelled: 'Cancelled',
};

export function describeStatus({ status, startedAt, tries }: StepState): string {
  const neverBegan = status === 'cancelled' && startedAt === undefined && tries.length === 0;
  return neverBegan ? 'Not run' : STATUS_WORDS[status];
}

export function countOf({ length }: StepState[], noun: Noun): string {
  return `${length} ${noun}${length === 1 ? '' : 's'}`;
}

/** Such as `3 steps: 2 passed, 1 failed`. */
export function describeSteps(steps: StepState[], noun: Noun): string {
  const order = Object.keys(STATUS_WORDS);
  const words = steps
    .toSorted((one, other) => order.indexOf(one.status) - order.indexOf(other.status))
    .map((step) => describeStatus(step).toLowerCase());
  const counts = [...new Set(words)].map(
    (word) => `${words.filter((each) => each === word).length} ${word}`,
  );
  const total = countOf(steps, noun);
  if (counts.length > 1) return `${total}: ${counts.join(', ')}`;
  return `${total}, ${steps.length > 1 && words[0] === 'passed' ? 'all passed' : words[0]}`;
}

/** What these steps have cost together: in dollars, or in tokens where no price is known. */
export function describeCost(steps: StepState[]): string {
  const sum = (unit: 'usd' | 'tokens'): number =>
    steps.reduce((total, { spend }) => total + (spend?.[unit] ?? 0), 0);
  const unit = sum('usd') > 0 ? 'usd' : 'tokens';
  return sum(unit) > 0 ? describeAmount(sum(unit), unit) : '';
}

/** Nothing runs in a paused turn, though the log marks only the steps whose own try is parked. */
export function shownPlan({ status, plan }: Transcript): PlanState | undefined {
  if (!plan || status !== 'paused') return plan;
  const steps = plan.steps.map((step): StepState =>
    ['running', 'verifying'].includes(step.status) ? { ...step, status: 'waiting' } : step,
  );
  return { ...plan, steps };
}

export function childrenOf({ steps }: PlanState, parent: string | undefined): StepState[] {
  return steps.filter((step) => step.parent === parent);
}

export function isUnderWay({ steps }: PlanState): boolean {
  return steps.some(({ status }) => !isFinalStep(status));
}

/** A preview completes too, but its plan is all that it has to show. */
export function endedWell({ status, plan }: Transcript): boolean {
  const isSettled = (step: StepState): boolean => ['passed', 'dropped'].includes(step.status);
  return status === 'completed' && (plan?.steps.every(isSettled) ?? false);
}
