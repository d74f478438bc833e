import { stepName, type Interrupt, type StepState } from '@capstan/client';
import { clsx } from 'clsx';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  childrenOf,
  countOf,
  describeCost,
  describeStatus,
  describeSteps,
} from './describe-plan.ts';
import { Edges, offsetOf } from './edges.tsx';
import type { Row } from './lay-out.ts';
import type { PlanView } from './plan-view.ts';
import { colourOf, StatusIcon } from './status-icon.tsx';
import { StepDetail } from './step-detail.tsx';
import { StepTime } from './step-time.tsx';

interface StepProps {
  step: StepState;
  view: PlanView;
  interrupts: Interrupt[];
}

/** A node of the graph, with its edges and any children. */
export function StepRow({
  row,
  ...shared
}: Omit<StepProps, 'step'> & { row: Row<StepState> }): ReactNode {
  const { step } = row;
  const children = childrenOf(shared.view.plan, step.id);
  return (
    <li className="relative ps-(--rail) [--node:1.125rem]">
      <Edges row={row} />
      <span
        className="absolute top-(--node) -translate-1/2 rounded-full bg-raised"
        style={{ left: offsetOf(row.lane) }}
      >
        <StatusIcon status={step.status} size={17} />
      </span>
      <Heading step={step} view={shared.view} cost={describeCost([step, ...children])}>
        <bdi className="line-clamp-2 wrap-anywhere @lg:line-clamp-1">{step.goal}</bdi>
        <span className="block truncate text-xs text-ink-faint">
          <Status step={step} /> · {step.id}
          {step.mapOver && ` · for each of ${step.mapOver}`}
          {step.dependsOn.length > 0 && (
            <span className="sr-only"> · needs {step.dependsOn.join(', ')}</span>
          )}
        </span>
      </Heading>
      <Opened step={step} {...shared} />
      {children.length > 0 && <Children step={step} steps={children} {...shared} />}
    </li>
  );
}

function Children({ step, steps, ...shared }: StepProps & { steps: StepState[] }): ReactNode {
  const { view } = shared;
  const isShown = view.showsChildren(step);
  return (
    <div className="relative pb-1.5">
      <button
        type="button"
        aria-expanded={isShown}
        onClick={() => view.setShowsChildren(step, !isShown)}
        className="flex min-h-7 max-w-full items-center gap-2 rounded-lg px-2 text-start text-xs text-ink-faint transition-colors hover:bg-wash"
      >
        <ChevronRight size={14} className={clsx('transition-transform', isShown && 'rotate-90')} />
        <span className="sr-only @lg:not-sr-only">{describeSteps(steps, 'item')}</span>
        <span aria-hidden className="whitespace-nowrap @lg:hidden">
          {countOf(steps, 'item')}
        </span>
        {!isShown && (
          <span className="flex gap-0.5">
            {steps.map(({ id, status }) => (
              <StatusIcon key={id} status={status} size={12} />
            ))}
          </span>
        )}
      </button>
      {isShown && (
        <ul aria-label={`Items of ${step.id}`}>
          {steps.map((child) => (
            <ChildRow key={child.id} step={child} {...shared} />
          ))}
        </ul>
      )}
    </div>
  );
}

function ChildRow(props: StepProps): ReactNode {
  const { step, view } = props;
  const isPlain = ['passed', 'pending'].includes(step.status) && step.tries.length < 2;
  return (
    <li>
      <Heading step={step} view={view} cost={describeCost([step])}>
        <span className="flex items-center gap-2 text-small">
          <StatusIcon status={step.status} size={14} />
          <bdi className="line-clamp-2 wrap-anywhere @lg:line-clamp-1">{step.item}</bdi>{' '}
          <span className={clsx('sr-only shrink-0 text-xs', !isPlain && '@lg:not-sr-only')}>
            <Status step={step} />
          </span>
        </span>
      </Heading>
      <Opened {...props} />
    </li>
  );
}

function Status({ step }: { step: StepState }): ReactNode {
  const { status, tries } = step;
  return (
    <span className={clsx('whitespace-nowrap', status !== 'passed' && colourOf(status))}>
      {describeStatus(step)}
      {tries.length > 1 && `, try ${tries.length}`}
    </span>
  );
}

interface HeadingProps extends Omit<StepProps, 'interrupts'> {
  cost: string;
  children: ReactNode;
}

/** The figures stand outside the button, whose name would otherwise change every second. */
function Heading({ step, view, cost, children }: HeadingProps): ReactNode {
  const isOpen = view.isOpen(step);
  return (
    <div
      className={clsx(
        'relative flex gap-3 rounded-lg px-2 transition-colors hover:bg-wash',
        step.parent ? 'items-center py-1' : 'items-start py-2',
        isOpen && 'bg-wash',
      )}
    >
      <button
        id={view.elementIdOf(step)}
        type="button"
        aria-expanded={isOpen}
        onClick={() => view.setOpen(step, !isOpen)}
        className="min-w-0 flex-1 scroll-mt-16 text-start outline-none after:absolute after:inset-0 after:rounded-lg after:outline-accent focus-visible:after:outline-2"
      >
        {children}
      </button>
      <div className="flex shrink-0 flex-col gap-x-2 text-end text-xs/4.5 whitespace-nowrap text-ink-faint tabular-nums @lg:flex-row @lg:leading-5">
        <span>
          <StepTime step={step} />
        </span>
        <span className="@lg:min-w-16">{cost}</span>
      </div>
    </div>
  );
}

/** On a narrow screen it takes the whole width, and the edges pass behind it. */
function Opened({ step, view, interrupts }: StepProps): ReactNode {
  if (!view.isOpen(step)) return null;
  return (
    <section aria-label={`Step ${stepName(step)}`} className="-ms-(--rail) pt-1 pb-2 @lg:ms-0">
      <StepDetail step={step} interrupts={interrupts} />
    </section>
  );
}
