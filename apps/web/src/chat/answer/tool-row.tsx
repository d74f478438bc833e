import type { Interrupt, ToolPart } from '@capstan/client';
import { Ban, Check, CircleX, Hourglass, TriangleAlert } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { InterruptCard, outcomeOf } from '../../interrupts/interrupt-card.tsx';
import { isReversible } from '../../state/thread-interrupts.ts';
import { Badge } from '../../ui/badge.tsx';
import { Callout } from '../../ui/callout.tsx';
import { Disclosure } from '../../ui/disclosure.tsx';
import { Spinner } from '../../ui/spinner.tsx';
import { describeTool, parseStructure } from './describe-tool.ts';
import { ValueView } from './value-view.tsx';

const STATUSES: Record<ToolPart['status'], { icon: ReactNode; badge?: ReactNode }> = {
  running: { icon: <Spinner label="Running" /> },
  waiting: { icon: <Hourglass size={15} role="img" aria-label="Waiting" /> },
  done: { icon: <Check size={15} role="img" aria-label="Done" className="text-accent" /> },
  failed: {
    icon: <CircleX size={15} className="text-danger" />,
    badge: <Badge tone="danger">Failed</Badge>,
  },
  refused: { icon: <Ban size={15} />, badge: <Badge>Not run</Badge> },
  unknown: {
    icon: <TriangleAlert size={15} className="text-warning" />,
    badge: <Badge tone="warning">Outcome unknown</Badge>,
  },
};

interface ToolRowProps {
  part: ToolPart;
  /** Those of the call's turn. */
  interrupts: Interrupt[];
}

/** One call, from its start through any wait for the person to its outcome. */
export const ToolRow = memo(function ToolRow({ part, interrupts }: ToolRowProps): ReactNode {
  const { action, server, detail } = describeTool(part);
  const { icon, badge } = STATUSES[part.status];
  const own = interrupts.filter(({ callKey }) => callKey === part.key);
  // What can still be answered, and what was said, stays in sight. The rest is the row's badge.
  const inSight = own.filter(
    (each) => each.status === 'open' || each.kind === 'question' || isReversible(each, new Date()),
  );
  const settled = inSight.length === 0 ? own.at(-1) : undefined;
  const summary = (
    <>
      <span className="text-ink-faint">{icon}</span>
      <span className="truncate text-ink-faint">
        <span className="me-1 font-medium text-ink-soft">{action}</span>{' '}
        {[server, inSight.length === 0 && detail].filter(Boolean).join(' · ')}
      </span>
      {settled && <Badge>{outcomeOf(settled)}</Badge>}
      {part.reused ? <Badge>Not run again</Badge> : badge}
    </>
  );
  return (
    <div data-tool className="[[data-tool]+&]:-mt-2.5">
      <Disclosure summary={summary}>
        <div className="mb-1 divide-y rounded-xl border bg-sunken text-small">
          <Section title="Input" text={part.arguments} aside={part.name} />
          {part.result !== undefined && <Section title="Result" text={part.result} />}
        </div>
      </Disclosure>
      {inSight.map((interrupt) => (
        <div key={interrupt.id} className="pt-1 pb-2">
          <InterruptCard interrupt={interrupt} besideComposer />
        </div>
      ))}
      {settled?.status === 'approved' && part.status === 'refused' && (
        <p className="ps-5.75 pb-1 text-small text-ink-faint">To have it run, ask for it again.</p>
      )}
      {part.status === 'unknown' && (
        <div className="pt-1 pb-2">
          <Callout tone="warning" title="This call needs a look">
            It may or may not have taken effect. Check before you ask for it again.
          </Callout>
        </div>
      )}
    </div>
  );
});

function Section(props: { title: string; text: string; aside?: string }): ReactNode {
  const { title, text, aside } = props;
  return (
    <div role="group" aria-label={title} className="px-3.5 py-2.5">
      <div className="mb-1 flex justify-between gap-4 text-xs">
        <span className="font-medium text-ink-soft">{title}</span>
        {aside && <code className="truncate text-ink-faint">{aside}</code>}
      </div>
      <div tabIndex={0} className="max-h-72 overflow-y-auto wrap-anywhere">
        <ValueView value={parseStructure(text) ?? text} />
      </div>
    </div>
  );
}
