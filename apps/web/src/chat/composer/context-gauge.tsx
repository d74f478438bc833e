import { describeAmount } from '@capstan/client';
import { useDeferredValue, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Conversation } from '../../state/conversation.ts';
import { Button } from '../../ui/button.tsx';
import { Popover } from '../../ui/popover.tsx';
import { useAfterTurns } from './use-after-turns.ts';

const BYTES_PER_TOKEN = 4;
const NEARLY_FULL_PERCENT = 80;

interface ContextGaugeProps {
  conversation: Conversation;
  threadId: string;
}

/** How full the model's window would be if the draft were sent now. */
export function ContextGauge({ conversation, threadId }: ContextGaugeProps): ReactNode {
  const use = useAfterTurns(
    conversation.history,
    (client) => client.getContext(threadId),
    threadId,
  );
  const draft = useDeferredValue(useStore(conversation.store, (state) => state.draft));
  if (!use?.capacity) return null;

  const { capacity, compactedTurns } = use;
  const draftTokens = Math.ceil(new TextEncoder().encode(draft).length / BYTES_PER_TOKEN);
  const tokens = use.tokens + draftTokens;
  const percent = Math.min(Math.ceil((100 * tokens) / capacity), 100);
  const trigger = (
    <Button
      variant="quiet"
      size="small"
      aria-label={`Context: ${percent}% full${compactedTurns > 0 ? ', older turns compacted' : ''}`}
    >
      <Ring percent={percent} />
      <span className="text-xs font-normal text-ink-faint tabular-nums max-sm:hidden">
        {percent}%{compactedTurns > 0 && ' · compacted'}
      </span>
    </Button>
  );
  return (
    <Popover trigger={trigger} title={`The context is ${percent}% full`}>
      <p>
        About {tokens.toLocaleString('en')} of {describeAmount(capacity, 'tokens')}
        {draftTokens > 0 && ', with your draft'}.
      </p>
      <p>
        {draftTokens > capacity
          ? 'Your draft leaves no room for earlier turns, and may be too large to send.'
          : describeCompaction(compactedTurns)}
      </p>
    </Popover>
  );
}

function describeCompaction(turns: number): string {
  if (turns === 0) return 'When it is full, the oldest turns are compacted to make room.';
  const which = turns === 1 ? 'The oldest turn is' : `The ${turns} oldest turns are`;
  return `${which} compacted. You still see everything, but the model does not.`;
}

function Ring({ percent }: { percent: number }): ReactNode {
  const circle = { cx: 8, cy: 8, r: 6.5, fill: 'none', strokeWidth: 2.5, pathLength: 100 };
  return (
    <svg viewBox="0 0 16 16" aria-hidden className="size-4 -rotate-90">
      <circle {...circle} className="stroke-line-strong" />
      <circle
        {...circle}
        strokeDasharray={`${percent} 100`}
        className={percent >= NEARLY_FULL_PERCENT ? 'stroke-warning' : 'stroke-accent'}
      />
    </svg>
  );
}
