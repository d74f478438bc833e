import { inLine } from '../context/cut-text.ts';
import type { PlanStep } from './plan.ts';
import type { PlanState, StepState, StepStatus } from './step-state.ts';

const ITEM_CHARACTERS = 40;
const DETAIL_CHARACTERS = 300;

const STANDINGS: Record<StepStatus, string> = {
  pending: 'has not begun',
  running: 'is running',
  waiting: 'is waiting for you',
  verifying: 'is being checked',
  passed: 'passed',
  unchecked: 'could not be checked',
  failed: 'failed',
  stopped: 'was stopped',
  dropped: 'was dropped',
  cancelled: 'was cancelled',
};

/** What a line of text calls a step. A child's id is a digest, so it goes by its item. */
export function stepName({ id, parent, item }: PlanStep): string {
  return parent && item ? `${parent} (${inLine(item, ITEM_CHARACTERS)})` : id;
}

export function describeStanding(step: StepState): string {
  const { status, tries, reason } = step;
  const again = status === 'running' && tries.length > 1 ? `, in try ${tries.length}` : '';
  return sentence(step, STANDINGS[status] + again, reason);
}

/** What has happened to a plan between two of its states, a line each, for readers that cannot draw it. */
export function planNews(before: PlanState | undefined, after: PlanState | undefined): string[] {
  if (!after || after === before) return [];
  const known = new Map(before?.steps.map((step) => [step.id, step]));
  const added = after.steps.filter(({ id }) => !known.has(id));
  return [
    ...added.map((step) => sentence(step, 'is planned', step.parent ? undefined : step.goal)),
    ...after.remarks.slice(before?.remarks.length).map(({ text }) => text),
    ...after.steps.flatMap((step) => stepNews(known.get(step.id), step)),
  ];
}

function stepNews(before: StepState | undefined, step: StepState): string[] {
  const index = step.tries.length - 1;
  const verdict = before?.tries[index]?.verdict ? undefined : step.tries[index]?.verdict;
  const isRetry = index > 0 && step.tries.length !== before?.tries.length;
  const hasMoved = isRetry || step.status !== (before?.status ?? 'pending');
  return [
    ...(verdict?.passed === false ? [sentence(step, 'was rejected', verdict.reason)] : []),
    ...(hasMoved ? [describeStanding(step)] : []),
  ];
}

function sentence(step: PlanStep, predicate: string, detail?: string): string {
  const end = detail ? `: ${inLine(detail, DETAIL_CHARACTERS)}` : '.';
  return `Step ${stepName(step)} ${predicate}${end}`;
}
