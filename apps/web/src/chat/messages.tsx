import { clsx } from 'clsx';
import { ArrowDown, RotateCw } from 'lucide-react';
import { useCallback, useEffect, useLayoutEffect, useRef, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Conversation, PendingSend } from '../state/conversation.ts';
import { isRunning } from '../state/exchange.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { Callout } from '../ui/callout.tsx';
import { Skeleton } from '../ui/skeleton.tsx';
import { useFollowScroll } from '../ui/use-follow-scroll.ts';
import { ConversationContext } from './actions/conversation-context.ts';
import { Working } from './answer/working.tsx';
import { ExchangeView } from './exchange-view.tsx';
import { AwaitedAnswers } from './handoffs/awaited-answers.tsx';
import { HopsContext } from './handoffs/hops-context.ts';
import { EarlierTurns } from './list/earlier-turns.tsx';
import { KeepPlace } from './list/keep-place.tsx';
import { useShownTurns } from './list/use-shown-turns.ts';
import type { Place } from './place.ts';
import { Question } from './question.tsx';

interface MessagesProps {
  conversation: Conversation;
  agentId: string;
}

export function Messages({ conversation, agentId }: MessagesProps): ReactNode {
  const { phase, error, exchanges, interrupts } = useStore(conversation.history.store);
  const pending = useStore(conversation.store, (state) => state.pending);
  const hops = useStore(conversation.handoffs.listing.store, ({ data }) => data);
  const { viewportRef, contentRef, following, follow, reveal } = useFollowScroll();
  const { shown, showEarlier, showLater, showEnd, linked } = useShownTurns(conversation.history);
  const firstId = shown[0]?.turnId;
  const jumpToLatest = useCallback(() => {
    showEnd();
    follow();
  }, [showEnd, follow]);

  const sendingKey = pending?.status === 'sending' && pending.key;
  useEffect(() => {
    if (sendingKey) jumpToLatest();
  }, [sendingKey, jumpToLatest]);

  useEffect(
    () =>
      conversation.surfaceActions.store.subscribe(({ startedTurnId }, before) => {
        if (startedTurnId !== before.startedTurnId) jumpToLatest();
      }),
    [conversation, jumpToLatest],
  );

  const arrivedAt = useRef<Place>(undefined);
  useLayoutEffect(() => {
    if (!linked || linked === arrivedAt.current) return;
    const element = contentRef.current?.querySelector(linked.selector);
    if (!element) return;
    arrivedAt.current = linked;
    reveal(element);
  }, [linked, exchanges, contentRef, reveal]);

  const last = exchanges.at(-1);
  // A retry is sent as the person's own words, so it is only for what they typed.
  const canRetry = last?.transcript.status === 'failed' && !last.origin && !pending;
  const retry = canRetry ? () => void conversation.retryTurn(last, agentId) : undefined;
  const edit = canRetry ? () => conversation.edit(last) : undefined;
  const reload = (
    <Button size="small" onClick={() => void conversation.history.refresh()}>
      Try again
    </Button>
  );

  return (
    <div className="relative min-h-0 flex-1 -outline-offset-2 outline-accent has-[>[role=log]:focus-visible]:outline-2">
      <div
        ref={viewportRef}
        role="log"
        aria-label="Messages"
        aria-busy={exchanges.some(isRunning)}
        tabIndex={0}
        className={clsx(
          'relative h-full overflow-y-auto fade-edges unbounded-text outline-none md:[scrollbar-gutter:stable_both-edges]',
          following && '[overflow-anchor:none]',
        )}
      >
        <div ref={contentRef} className="mx-auto max-w-column space-y-6 px-4 pt-4 pb-8 md:px-6">
          {phase === 'loading' && <Skeleton label="Loading messages" widths={[40, 95, 85, 60]} />}
          {phase === 'failed' && (
            <Callout tone="danger" title="This chat could not be loaded" actions={reload}>
              {error}
            </Callout>
          )}
          {showEarlier && (
            <EarlierTurns viewportRef={viewportRef} firstId={firstId} onShow={showEarlier} />
          )}
          <HopsContext value={hops}>
            <KeepPlace viewportRef={viewportRef} firstId={firstId}>
              {shown.map((exchange) => (
                <div key={exchange.turnId} data-turn={exchange.turnId} className="scroll-mt-4">
                  <ConversationContext value={conversation}>
                    <ExchangeView
                      exchange={exchange}
                      interrupts={interrupts}
                      onRetry={exchange === last ? retry : undefined}
                      onEdit={exchange === last ? edit : undefined}
                    />
                  </ConversationContext>
                </div>
              ))}
            </KeepPlace>
          </HopsContext>
          {showLater && (
            <Button
              variant="quiet"
              size="small"
              className="mb-8 w-full [overflow-anchor:none]"
              data-reveals
              onClick={showLater}
            >
              Show later messages
            </Button>
          )}
          {/* Until the history is in, a message that was left unclear may well be in it. */}
          {pending && (phase !== 'loading' || sendingKey) && (
            <PendingView pending={pending} conversation={conversation} />
          )}
          {hops && <AwaitedAnswers conversation={conversation} hops={hops} />}
        </div>
      </div>
      {(!following || showLater) && (
        <IconButton
          icon={ArrowDown}
          label="Jump to the latest"
          variant="secondary"
          size="round"
          className="absolute inset-x-0 bottom-3 mx-auto shadow-card"
          onClick={jumpToLatest}
        />
      )}
    </div>
  );
}

interface PendingViewProps {
  pending: PendingSend;
  conversation: Conversation;
}

function PendingView({ pending, conversation }: PendingViewProps): ReactNode {
  const actions = (
    <>
      <Button variant="quiet" size="small" onClick={() => conversation.editSend()}>
        Edit
      </Button>
      <Button size="small" onClick={() => void conversation.retrySend()}>
        <RotateCw size={13} />
        Retry
      </Button>
    </>
  );
  return (
    <div className="space-y-7.5">
      <Question text={pending.text} files={pending.files} />
      {pending.status === 'sending' ? (
        <Working />
      ) : (
        <Callout tone="warning" title="Capstan did not confirm this message" actions={actions}>
          Retrying is safe: it will be answered only once.
          {pending.skipApprovals && ' Its tools will run without approval, as you chose.'}
        </Callout>
      )}
    </div>
  );
}
