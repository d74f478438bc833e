import { describeAmount, describePart, type Allowance } from '@capstan/client';
import type { ReactNode } from 'react';
import { Badge } from '../ui/badge.tsx';
import { LimitBar } from '../ui/limit-bar.tsx';

export function allowanceKey({ cap, userId, team, agentId, unit }: Allowance): string {
  return JSON.stringify([cap, userId, team, agentId, unit]);
}

export function AllowanceBar(props: { allowance: Allowance; title?: string }): ReactNode {
  const { cap, unit, limit, spent, reserved, left, warning } = props.allowance;
  const text = `${describePart(spent, limit, unit)} spent`;
  return (
    <div className="space-y-1 tabular-nums">
      <p className="flex min-h-5 flex-wrap items-center gap-x-2 text-small text-ink-soft">
        {props.title && <span className="text-ink">{props.title}</span>}
        <span>
          {text}
          {reserved > 0 && `, ${describeAmount(reserved, unit)} reserved`}
        </span>
        {warning && (
          <Badge tone={left > 0 ? 'warning' : 'danger'}>
            {left > 0 ? 'Running low' : 'Used up'}
          </Badge>
        )}
      </p>
      <LimitBar label={props.title ?? cap} used={spent} {...{ text, limit, reserved }} />
    </div>
  );
}
