import { stepName } from '@capstan/client';
import { use, type ReactNode } from 'react';
import { describeStatus } from './describe-plan.ts';
import { PlanViewContext } from './plan-view.ts';
import { StatusIcon } from './status-icon.tsx';

interface StepChipProps {
  id: string;
  /** The words that stand for the step, if not its name. */
  children?: ReactNode;
}

/** Opens a step of the turn that it stands in. Where there is no such step, it is plain text. */
export function StepChip({ id, children }: StepChipProps): ReactNode {
  const view = use(PlanViewContext);
  const step = view?.plan.steps.find((each) => each.id === id);
  if (!view || !step) return children ?? id;
  return (
    <button
      type="button"
      data-reveals
      title={`${describeStatus(step)}: ${step.goal}`}
      onClick={() => view.reveal(step)}
      className="inline-flex h-5 max-w-[min(100%,16rem)] items-center gap-1 rounded-md bg-wash px-1.5 align-middle text-xs font-medium text-ink-soft transition-colors hover:bg-wash-strong hover:text-ink"
    >
      <StatusIcon status={step.status} size={12} />
      <span className="sr-only select-none">Step </span>
      <bdi className="truncate">{children && children !== id ? children : stepName(step)}</bdi>
    </button>
  );
}
