import { describeAmount, type Interrupt, type NoticePart } from '@capstan/client';
import { Coins, Info } from 'lucide-react';
import type { ReactNode } from 'react';
import { InterruptCard, outcomeOf } from '../../interrupts/interrupt-card.tsx';
import { Badge } from '../../ui/badge.tsx';
import { Disclosure } from '../../ui/disclosure.tsx';

interface NoticeProps {
  part: NoticePart;
  /** Those of its turn. */
  interrupts: Interrupt[];
}

/** A remark of Capstan's own. A request for budget is a card, which folds once it is settled. */
export function Notice({ part, interrupts }: NoticeProps): ReactNode {
  const asked = interrupts.find(({ id }) => id === part.interruptId);
  if (asked?.status === 'open') return <InterruptCard interrupt={asked} />;
  if (asked?.kind === 'budget') {
    const summary = (
      <>
        <Coins size={15} className="text-ink-faint" />
        <span className="truncate font-medium">
          Asked for {describeAmount(asked.request.amount, asked.request.unit)} more
        </span>
        <Badge>{outcomeOf(asked)}</Badge>
      </>
    );
    return (
      <Disclosure summary={summary}>
        <InterruptCard interrupt={asked} />
      </Disclosure>
    );
  }
  if (part.code === 'scripted') {
    return (
      <Badge tone="accent" title={part.text} className="order-first self-start">
        Scripted
      </Badge>
    );
  }
  return <Remark text={part.text} />;
}

export function Remark({ text }: { text: string }): ReactNode {
  return (
    <p
      role="note"
      className="flex gap-2 text-small wrap-anywhere whitespace-pre-line text-ink-faint"
    >
      <Info size={15} className="mt-0.5" />
      {text}
    </p>
  );
}
