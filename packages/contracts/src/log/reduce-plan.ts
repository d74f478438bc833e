import type { Plan } from '../plan/plan.ts';
import {
  isFinalStep,
  type PlanState,
  type StepChange,
  type StepState,
  type TryState,
} from '../plan/step-state.ts';
import type { LogEvent } from './events.ts';
import { reduceParts, resumed } from './reduce-parts.ts';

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

/** Files an event under the try that it belongs to. */
export function reduceTry(plan: PlanState, event: LogEvent, runId: string): PlanState {
  if (event.type === 'SUBAGENT_STARTED') {
    return withStep(
      plan,
      ({ id }) => id === event.name,
      (step) => started(step, runId),
    );
  }
  return withStep(
    plan,
    ({ tries }) => tries.some((one) => one.runId === runId),
    (step) => {
      const isSuspended = event.type === 'SUBAGENT_FINISHED' && event.outcome?.type === 'suspended';
      return {
        ...step,
        status: isSuspended ? 'waiting' : step.status,
        tries: step.tries.map((one) => (one.runId === runId ? advanced(one, event) : one)),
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

function started(step: StepState, runId: string): StepState {
  const known = step.tries.find((one) => one.runId === runId);
  const tries = known
    ? step.tries.with(step.tries.indexOf(known), {
        ...known,
        open: true,
        parts: resumed(known.parts),
      })
    : [...step.tries, { runId, open: true, parts: [] }];
  return { ...step, status: 'running', tries };
}

function advanced(state: TryState, event: LogEvent): TryState {
  return event.type === 'SUBAGENT_FINISHED' || event.type === 'SUBAGENT_ERROR'
    ? { ...state, open: false }
    : { ...state, parts: reduceParts(state.parts, event) };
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
