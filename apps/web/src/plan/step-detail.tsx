import {
  isFinalStep,
  joinContinued,
  type Interrupt,
  type StepState,
  type TryState,
} from '@capstan/client';
import { clsx } from 'clsx';
import { ShieldCheck, ShieldX } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { Parts } from '../chat/answer/parts.tsx';
import { Disclosure } from '../ui/disclosure.tsx';
import { describeStatus } from './describe-plan.ts';
import { StepChip } from './step-chip.tsx';

interface StepDetailProps {
  step: StepState;
  /** Those of its turn that have no card below the plan. */
  interrupts: Interrupt[];
}

/** What a step was asked to do, and what each of its tries did. */
export const StepDetail = memo(function StepDetail(props: StepDetailProps): ReactNode {
  const { step, interrupts } = props;
  return (
    <div className="relative divide-y rounded-xl border bg-page *:px-3.5 *:py-3">
      <Facts step={step} />
      {step.tries.map((one, index) => {
        const title = `Try ${index + 1}`;
        const isLive = one.open && !isFinalStep(step.status);
        const work = <Work state={one} isLive={isLive} interrupts={interrupts} />;
        return (
          <div key={one.runId} role="group" aria-label={title} className="space-y-2">
            {step.tries.length === 1 ? (
              work
            ) : (
              <Disclosure summary={title} defaultOpen>
                {work}
              </Disclosure>
            )}
            <Verdict state={one} />
          </div>
        );
      })}
    </div>
  );
});

function Facts({ step }: { step: StepState }): ReactNode {
  const { dependsOn, mapOver, parent } = step;
  const isMapped = mapOver !== undefined && parent === undefined;
  const facts: [string, ReactNode][] = [
    ['Goal', step.goal],
    ['Item', step.item],
    ['Passes if', step.successCriteria],
    ['Must use', step.requiredAction],
    ['Needs', dependsOn.length > 0 && <Chips ids={dependsOn} />],
    ['For each of', isMapped && <Chips ids={[mapOver]} />],
    ['Why each', isMapped && step.mapReason],
    ['Tools', step.kind === 'answer' && 'None. It works from what it is given.'],
    ['Optional', step.optional && 'It is dropped if the budget runs low.'],
    [describeStatus(step), step.reason],
  ];
  return (
    <dl className="grid gap-x-4 text-small @lg:grid-cols-[auto_minmax(0,1fr)] @lg:gap-y-1">
      {facts
        .filter(([, value]) => Boolean(value))
        .map(([label, value]) => (
          <div key={label} className="min-w-0 not-first:pt-1.5 @lg:contents">
            <dt className="text-ink-faint">{label}</dt>
            <dd dir="auto" className="wrap-anywhere whitespace-pre-wrap">
              {value}
            </dd>
          </div>
        ))}
    </dl>
  );
}

function Chips({ ids }: { ids: string[] }): ReactNode {
  return (
    <span className="flex flex-wrap gap-1">
      {ids.map((id) => (
        <StepChip key={id} id={id} />
      ))}
    </span>
  );
}

function Work(props: { state: TryState; isLive: boolean; interrupts: Interrupt[] }): ReactNode {
  const { state, isLive, interrupts } = props;
  if (state.parts.length === 0) {
    return <p className="text-small text-ink-faint">{isLive ? 'Nothing yet' : 'No output'}</p>;
  }
  return (
    <div className="flex flex-col gap-2.5 [--text-reading:var(--text-sm)]">
      <Parts parts={joinContinued(state.parts)} interrupts={interrupts} running={isLive} />
    </div>
  );
}

function Verdict({ state: { verdict } }: { state: TryState }): ReactNode {
  if (!verdict) return null;
  const Icon = verdict.passed ? ShieldCheck : ShieldX;
  const colour = verdict.passed ? 'text-accent' : 'text-danger';
  return (
    <p className="flex gap-2 text-small wrap-anywhere whitespace-pre-wrap text-ink-soft">
      <Icon size={15} className={clsx('mt-0.5', colour)} />
      <span>
        <span className={clsx('font-medium', colour)}>
          {verdict.passed ? 'Accepted' : 'Rejected'}.
        </span>{' '}
        <bdi>{verdict.reason}</bdi>
      </span>
    </p>
  );
}
