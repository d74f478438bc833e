import { describeAmount, figuresOf } from '@capstan/client';
import type { ReactNode } from 'react';
import { CostLink } from '../cost/cost-link.tsx';
import { Button } from '../ui/button.tsx';
import type { AnsweringProps } from './answering.ts';

export function BudgetRequest({ interrupt, answer }: AnsweringProps<'budget'>): ReactNode {
  const { request } = interrupt;
  return (
    <>
      <p className="text-ink-soft">{request.reason}</p>
      <dl className="grid grid-cols-[auto_1fr] gap-x-6 gap-y-1 rounded-lg border bg-sunken px-3 py-2 text-small">
        {figuresOf(request).map(({ label, value }) => (
          <div key={label} className="contents">
            <dt className="text-ink-faint">{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {answer && (
        <div className="flex flex-wrap items-center gap-2">
          <Button
            variant="primary"
            disabled={answer.pending}
            onClick={() => answer.run({ decision: 'approve' })}
          >
            Grant {describeAmount(request.amount, request.unit)}
          </Button>
          <Button
            className="me-2"
            disabled={answer.pending}
            onClick={() => answer.run({ decision: 'deny' })}
          >
            Refuse
          </Button>
          <p className="flex-1 basis-52 text-small text-ink-faint">
            A refusal ends the turn with what it has found.
          </p>
          <span className="text-small">
            <CostLink turnId={interrupt.turnId}>Cost so far</CostLink>
          </span>
        </div>
      )}
    </>
  );
}
