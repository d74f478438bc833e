import { use, useEffect, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { Remark } from '../chat/answer/notice.tsx';
import { TurnIdContext } from '../chat/answer/unknown-outcome.tsx';
import type { Conversation } from '../state/conversation.ts';
import { Button } from '../ui/button.tsx';
import { Callout } from '../ui/callout.tsx';
import { Skeleton } from '../ui/skeleton.tsx';
import { Outline } from './outline.tsx';
import { placementOf } from './placement.ts';
import { SurfaceCard } from './surface-card.tsx';

interface PlacedSurfaceProps {
  conversation: Conversation;
  surfaceId: string;
  callKey: string | undefined;
  /** What it showed after the call. */
  outline: string;
}

/** A surface under a call that changed it, or word of where it has gone. */
export function PlacedSurface(props: PlacedSurfaceProps): ReactNode {
  const { conversation, surfaceId, callKey, outline } = props;
  const turnId = use(TurnIdContext);
  const { store, refresh } = conversation.surfaces;
  const listing = useStore(store, (state) => state.listing);
  const error = useStore(store, (state) => state.error);
  const isRead = useReading(conversation);

  const placement = listing && placementOf(listing, surfaceId, { turnId, callKey });
  switch (placement?.where) {
    case 'here':
      return <SurfaceCard conversation={conversation} surface={placement.surface} />;
    case 'later':
      return <Remark text="These widgets have changed since, and are further down." />;
    case 'removed':
      return <Remark text="These widgets have since been removed." />;
    default: {
      if (!isRead) return <Skeleton label="Loading the widgets" widths={[40, 90, 70]} />;
      const retry = (
        <Button size="small" onClick={() => void refresh()}>
          Try again
        </Button>
      );
      return (
        <>
          {error && (
            <Callout tone="danger" title="Could not load the widgets" actions={retry}>
              {error}
            </Callout>
          )}
          <Outline text={outline} />
        </>
      );
    }
  }
}

/** A call that ended without its result, as at a stop, may have changed surfaces all the same. */
export function CutOffCall(props: Pick<PlacedSurfaceProps, 'conversation' | 'callKey'>): ReactNode {
  const { conversation, callKey } = props;
  const turnId = use(TurnIdContext);
  const entries = useStore(conversation.surfaces.store, ({ listing }) => listing?.entries);
  useReading(conversation);

  const entry = entries?.find((each) => each.turnId === turnId && each.callKey === callKey);
  if (entry?.kind !== 'accepted') return null;
  return entry.changes.map(({ surfaceId }) => (
    <PlacedSurface key={surfaceId} {...props} surfaceId={surfaceId} outline="" />
  ));
}

/** Reads the surfaces now, on another branch, and after a visit to another tab. True once it has. */
function useReading({ surfaces, history }: Conversation): boolean {
  const [isRead, setRead] = useState(false);
  const headTurnId = useStore(history.store, ({ thread }) => thread?.headTurnId);
  useEffect(() => {
    const read = (): void => void surfaces.refresh().then(() => setRead(true));
    read();
    window.addEventListener('focus', read);
    window.addEventListener('online', read);
    return () => {
      window.removeEventListener('focus', read);
      window.removeEventListener('online', read);
    };
  }, [surfaces, headTurnId]);
  return isRead;
}
