import type { Plan } from '../plan/plan.ts';
import {
  isFinalStep,
  type PlanState,
  type StepChange,
  type StepState,
  type TryState,
} from '../plan/step-state.ts';
import type { LogEvent } from './events.ts';
import { advanceRun, reduceSubagent } from './reduce-subagent.ts';

/** Adds steps and remarks. The children of a mapped step go behind it. */
export function growPlan(plan: PlanState | undefined, added: Plan): PlanState {
  const steps = [...(plan?.steps ?? [])];
  for (const step of added.steps) {
    const family = step.parent
      ? steps.findLastIndex(({ id, parent }) => [id, parent].includes(step.parent))
      : -1;
    steps.splice(family < 0 ? steps.length : family + 1, 0, {
      ...step,
      status: 'pending',
      tries: [],
    });
  }
  return { steps, remarks: [...(plan?.remarks ?? []), ...added.remarks] };
}

export function changeStep(plan: PlanState, { id, verdict, ...change }: StepChange): PlanState {
  return withStep(
    plan,
    (step) => step.id === id,
    (step) => {
      const newest = step.tries.at(-1);
      const tries = verdict && newest ? step.tries.with(-1, { ...newest, verdict }) : step.tries;
      return { ...step, ...change, tries };
    },
  );
}

/** Files an event under the try that it belongs to, or under a sub-agent of that try. */
export function reduceTry(plan: PlanState, event: LogEvent, runId: string): PlanState {
  if (event.type === 'SUBAGENT_STARTED' && !event.parentToolCallId) {
    return withStep(
      plan,
      ({ id }) => id === event.name,
      (step) => started(step, event, runId),
    );
  }
  const owns = (one: TryState): boolean => `${runId}/`.startsWith(`${one.runId}/`);
  const advanced = (one: TryState): TryState =>
    one.runId === runId
      ? advanceRun(one, event)
      : { ...one, parts: reduceSubagent(one.parts, event, runId) ?? one.parts };
  return withStep(
    plan,
    ({ tries }) => tries.some(owns),
    (step) => {
      const isSuspended = event.type === 'SUBAGENT_FINISHED' && event.outcome?.type === 'suspended';
      return {
        ...step,
        status: isSuspended ? 'waiting' : step.status,
        tries: step.tries.map((one) => (owns(one) ? advanced(one) : one)),
      };
    },
  );
}

/** No step outlives its turn. */
export function endPlan(plan: PlanState): PlanState {
  const steps = plan.steps.map((step): StepState =>
    isFinalStep(step.status) ? step : { ...step, status: 'cancelled' },
  );
  return { ...plan, steps };
}

function started(step: StepState, event: LogEvent, runId: string): StepState {
  const tries = step.tries.some((one) => one.runId === runId)
    ? step.tries.map((one) => (one.runId === runId ? advanceRun(one, event) : one))
    : [...step.tries, { runId, open: true, parts: [] }];
  return { ...step, status: 'running', tries };
}

function withStep(
  plan: PlanState,
  matches: (step: StepState) => boolean,
  change: (step: StepState) => StepState,
): PlanState {
  const index = plan.steps.findIndex(matches);
  const step = plan.steps[index];
  return step ? { ...plan, steps: plan.steps.with(index, change(step)) } : plan;
}
