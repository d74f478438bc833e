import { isAwaited, nameAddressees, type Hop } from '@capstan/client';
import { Hourglass, Square } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { useAction } from '../../data/use-action.ts';
import { InterruptCard } from '../../interrupts/interrupt-card.tsx';
import { useWorkspace } from '../../session/session.tsx';
import type { Conversation } from '../../state/conversation.ts';
import { Button } from '../../ui/button.tsx';
import { Failure } from '../../ui/callout.tsx';
import { ThreadLink } from './thread-link.tsx';

interface AwaitedProps {
  conversation: Conversation;
  hops: Hop[];
}

/** Stands where the follow-up will: who has yet to answer, and what they ask of the person. */
export function AwaitedAnswers({ conversation, hops }: AwaitedProps): ReactNode {
  const { history, handoffs } = conversation;
  const activeTurnId = useStore(history.store, () => history.active?.turnId);
  const { data: waiting = [] } = useStore(useWorkspace().inbox.store);
  const awaited = hops.filter(isAwaited);
  const paused = new Set(awaited.flatMap(({ pausedTurnIds }) => pausedTurnIds));
  const asked = waiting.filter(({ turnId }) => paused.has(turnId));
  const byTurn = Map.groupBy(awaited, ({ askingTurnId }) => askingTurnId);
  // The active turn has its own signs of life, and its own Stop.
  if (activeTurnId) byTurn.delete(activeTurnId);
  return (
    <div className="space-y-3 empty:hidden">
      {asked.map((interrupt) => (
        <div key={interrupt.id} className="space-y-1.5">
          {!hops.some(({ turnId }) => turnId === interrupt.turnId) && (
            <OtherWork threadId={interrupt.threadId} />
          )}
          <InterruptCard interrupt={interrupt} onAnswered={() => handoffs.refresh()} />
        </div>
      ))}
      {[...byTurn].map(([turnId, own]) => (
        <WaitingLine key={turnId} hops={own} onStop={() => handoffs.stop(turnId)} />
      ))}
    </div>
  );
}

/** Without it, a person would take another chat's request for approval to be about this one's task. */
function OtherWork({ threadId }: { threadId: string | null }): ReactNode {
  return (
    <p className="flex flex-wrap justify-between gap-x-3 text-small text-ink-soft">
      This is about another task, which the handoff has to wait for.
      {threadId && <ThreadLink threadId={threadId} />}
    </p>
  );
}

function WaitingLine({ hops, onStop }: { hops: Hop[]; onStop: () => Promise<void> }): ReactNode {
  const stop = useAction(onStop);
  const open = hops.filter(({ endedAt }) => endedAt === null);
  return (
    <>
      <div className="flex items-center gap-2 text-small text-ink-faint">
        <Hourglass size={15} />
        <p role="status" className="min-w-0 flex-1 wrap-anywhere">
          {open.length > 0
            ? `Waiting for ${nameAddressees(open)}. You will hear back here.`
            : `Word from ${nameAddressees(hops)} comes next.`}
        </p>
        <Button size="small" disabled={stop.pending} onClick={() => stop.run()}>
          <Square size={10} className="fill-current" />
          {hops.length === 1 ? 'Stop handoff' : 'Stop handoffs'}
        </Button>
      </div>
      <Failure error={stop.error} />
    </>
  );
}
