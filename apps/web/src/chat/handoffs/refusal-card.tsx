import { clip, HANDOFF_REFUSAL_WORDS, type HandoffRefusal, type ToolPart } from '@capstan/client';
import { Ban } from 'lucide-react';
import type { ReactNode } from 'react';
import { Disclosure } from '../../ui/disclosure.tsx';
import { CallCard } from '../cards/call-card.tsx';
import { readAsk } from './read-ask.ts';

const LONGEST_NAME = 80;

interface RefusalCardProps {
  part: ToolPart;
  reason: HandoffRefusal;
  /** Says where the call was made, if the card stands elsewhere. */
  children?: ReactNode;
}

/** A handoff that was not made. It opens to what was asked, and what the agent was told. */
export function RefusalCard({ part, reason, children }: RefusalCardProps): ReactNode {
  const agent = clip(readAsk(part).agent.trim(), LONGEST_NAME);
  const summary = (
    <>
      <Ban size={16} className="text-warning" />
      <span className="truncate font-medium">
        Not handed to <bdi>{agent || 'another agent'}</bdi>
      </span>
    </>
  );
  return (
    <section
      aria-label="Refused handoff"
      className="rounded-xl border border-dashed border-line-strong px-4 pt-1.5 pb-3 text-sm"
    >
      <Disclosure summary={summary}>
        <CallCard part={part} />
      </Disclosure>
      {children}
      <p className="text-small text-ink-soft">{HANDOFF_REFUSAL_WORDS[reason]}</p>
    </section>
  );
}
