import { clip, type HandoffRefusal, type ToolPart } from '@capstan/client';
import { Ban } from 'lucide-react';
import type { ReactNode } from 'react';
import { Disclosure } from '../../ui/disclosure.tsx';
import { CallCard } from '../cards/call-card.tsx';
import { readAsk } from './read-ask.ts';

const LONGEST_NAME = 80;

const REASONS: Record<HandoffRefusal, string> = {
  switched_off: 'Handoffs are switched off.',
  unknown_agent: 'You have no agent of that name.',
  ambiguous_agent: 'More than one agent has that name.',
  not_granted: 'An administrator has not allowed this agent to ask that one.',
  too_deep: 'This work has been handed on as often as is allowed.',
  too_many: 'This turn has made as many handoffs as are allowed.',
  follow_up: 'A turn that reports answers cannot hand off again.',
  invalid_arguments: 'The request did not have the form that a handoff needs.',
  unavailable: 'The handoff could not be checked, so it was not made.',
};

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
      <p className="text-small text-ink-soft">{REASONS[reason]}</p>
    </section>
  );
}
