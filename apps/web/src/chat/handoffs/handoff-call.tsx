import type { ToolPart, TranscriptPart } from '@capstan/client';
import type { ReactNode } from 'react';
import { HandoffCard } from './handoff-card.tsx';
import { RefusalCard } from './refusal-card.tsx';

/** Told by the typed outcome alone, which neither a model nor an upstream tool can write. */
export function isHandoffCall(part: TranscriptPart): boolean {
  const kind = part.kind === 'tool' && part.card?.kind;
  return kind === 'handoff' || kind === 'handoff_refused';
}

export function HandoffCall(props: { part: ToolPart; children?: ReactNode }): ReactNode {
  const { card } = props.part;
  if (card?.kind === 'handoff') return <HandoffCard card={card} {...props} />;
  return card?.kind === 'handoff_refused' && <RefusalCard reason={card.reason} {...props} />;
}
