import { allParts, EMPTY_TRANSCRIPT, type Interrupt, type PlanState } from '@capstan/client';
import { clsx } from 'clsx';
import { ChevronRight, Workflow } from 'lucide-react';
import { useMemo, type CSSProperties, type ReactNode } from 'react';
import { Remark } from '../chat/answer/notice.tsx';
import { InterruptCard } from '../interrupts/interrupt-card.tsx';
import { isReversible } from '../state/thread-interrupts.ts';
import { childrenOf, describeSteps } from './describe-plan.ts';
import { layOut } from './lay-out.ts';
import type { PlanView } from './plan-view.ts';
import { PlanProducts } from './plan-products.tsx';
import { StepRow } from './step-row.tsx';

interface PlanProps {
  view: PlanView;
  /** Those of its turn. */
  interrupts: Interrupt[];
}

/** A turn's plan. Its remarks, and what its steps ask of the person, are never folded away. */
export function Plan({ view, interrupts }: PlanProps): ReactNode {
  const { plan, isUnfolded } = view;
  const answerable = interrupts.filter((each) => isAnswerable(each) && isOfStep(each, plan));
  const settled = useMemo(() => interrupts.filter((each) => !isAnswerable(each)), [interrupts]);
  return (
    <>
      <section aria-label="Plan" className="@container rounded-xl border bg-raised">
        <button
          type="button"
          aria-expanded={isUnfolded}
          onClick={() => view.setUnfolded(!isUnfolded)}
          className="flex h-10 w-full items-center gap-2 rounded-xl px-3.5 text-start"
        >
          <Workflow size={16} className="text-ink-faint" />
          <span className="font-medium">Plan</span>{' '}
          <span className="truncate text-small text-ink-faint">
            {describeSteps(childrenOf(plan, undefined), 'step')}
          </span>
          <ChevronRight
            size={14}
            className={clsx(
              'ms-auto text-ink-faint transition-transform',
              isUnfolded && 'rotate-90',
            )}
          />
        </button>
        {isUnfolded && <Graph view={view} interrupts={settled} />}
      </section>
      {plan.remarks.map(({ text }, index) => (
        <Remark key={index} text={text} />
      ))}
      <PlanProducts plan={plan} />
      {answerable.map((interrupt) => (
        <InterruptCard key={interrupt.id} interrupt={interrupt} />
      ))}
    </>
  );
}

function Graph({ view, interrupts }: PlanProps): ReactNode {
  const { waves, lanes } = layOut(childrenOf(view.plan, undefined));
  const widths = {
    '--lane': `round(min(1.25rem, 28cqw / ${lanes}), 1px)`,
    '--rail': `calc(1.25rem + ${lanes - 1} * var(--lane))`,
  };
  return (
    <div className="border-t py-1.5 ps-3.5 pe-1.5" style={widths as CSSProperties}>
      {waves.map((rows, index) => (
        <ul
          key={index}
          aria-label={`Wave ${index + 1} of ${waves.length}`}
          className="relative not-first:before:absolute not-first:before:start-[calc(var(--rail)+0.5rem)] not-first:before:end-2 not-first:before:border-t not-first:before:border-line"
        >
          {rows.map((row) => (
            <StepRow key={row.step.id} row={row} view={view} interrupts={interrupts} />
          ))}
        </ul>
      ))}
    </div>
  );
}

function isAnswerable(interrupt: Interrupt): boolean {
  return interrupt.status === 'open' || isReversible(interrupt, new Date());
}

/** Any other has its card among the turn's own parts. */
function isOfStep({ id, callKey }: Interrupt, plan: PlanState): boolean {
  return allParts({ ...EMPTY_TRANSCRIPT, plan }).some((part) =>
    part.kind === 'tool' ? part.key === callKey : part.kind === 'notice' && part.interruptId === id,
  );
}
