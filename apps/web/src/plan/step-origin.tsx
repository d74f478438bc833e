import { use, type ReactNode } from 'react';
import { PlanViewContext } from './plan-view.ts';
import { StepChip } from './step-chip.tsx';
import { readKey } from './step-key.ts';

/** Names the step that made a call, if one did. Away from its chat, only the step's id is known. */
export function StepOrigin({ callKey }: { callKey: string }): ReactNode {
  const { stepId } = readKey(callKey);
  const step = use(PlanViewContext)?.plan.steps.find(({ id }) => id === stepId);
  if (stepId === undefined) return null;
  return (
    <p className="flex items-center gap-1.5 text-small text-ink-faint">
      <span className="shrink-0">In the step</span>{' '}
      <span className="flex max-w-3/5 shrink-0 font-medium text-ink-soft">
        <StepChip id={stepId} />
      </span>{' '}
      <bdi className="truncate">{step?.goal}</bdi>
    </p>
  );
}
