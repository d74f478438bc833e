import { schedulePath } from '@capstan/client';
import { CalendarClock, MessageSquarePlus, Square } from 'lucide-react';
import Link from 'next/link';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { useAction } from '../data/use-action.ts';
import { useWorkspace } from '../session/session.tsx';
import { chatPath } from '../shell/chat-route.ts';
import type { Conversation } from '../state/conversation.ts';
import { Button, buttonClass } from '../ui/button.tsx';
import { Callout, Failure } from '../ui/callout.tsx';
import { RunReport } from './run-report.tsx';

interface RecordBarProps {
  conversation: Conversation;
  threadId: string;
}

/** Takes the composer's place in the thread of a scheduled run. */
export function RecordBar({ conversation, threadId }: RecordBarProps): ReactNode {
  const workspace = useWorkspace();
  const router = useRouter();
  const { store } = conversation.history;
  const origin = useStore(store, ({ exchanges }) => exchanges[0]?.origin);
  const isActive = useStore(store, () => conversation.history.active !== undefined);
  const copy = useAction(async () => {
    const { id } = await workspace.copyThread(threadId);
    router.push(chatPath(id));
  });
  const actions = (
    <>
      {origin?.kind === 'schedule' && (
        <Link href={schedulePath(origin.scheduleId)} className={buttonClass({ size: 'small' })}>
          <CalendarClock size={14} />
          Open schedule
        </Link>
      )}
      {isActive ? (
        <Button key="stop" size="small" onClick={() => void conversation.stop()}>
          <Square size={10} className="fill-current" />
          Stop
        </Button>
      ) : (
        <Button size="small" disabled={copy.pending} onClick={() => copy.run()}>
          <MessageSquarePlus size={14} />
          Copy into a chat
        </Button>
      )}
    </>
  );
  return (
    <>
      <Failure error={copy.error} />
      <Callout title="This is the record of a scheduled run" actions={actions}>
        <p>It takes no new message.</p>
        {origin?.kind === 'schedule' && <RunReport {...origin} />}
      </Callout>
    </>
  );
}
