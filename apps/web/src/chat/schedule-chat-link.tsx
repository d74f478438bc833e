import { CalendarPlus } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { useWorkspace } from '../session/session.tsx';
import type { History } from '../state/history.ts';
import { buttonClass } from '../ui/button.tsx';

const LABEL = 'Schedule this chat';

/** Offers to repeat a chat, once something that the person asked there has been answered. */
export function ScheduleChatLink(props: { history: History; threadId: string }): ReactNode {
  const { history, threadId } = props;
  const isFinished = useStore(
    history.store,
    ({ exchanges }) =>
      !history.active &&
      exchanges.some(({ origin, transcript }) => !origin && transcript.status === 'completed'),
  );
  if (!useWorkspace().may('schedules.create') || !isFinished) return null;
  return (
    <Link
      href={`/schedules/new?thread=${threadId}`}
      prefetch={false}
      title={LABEL}
      className={buttonClass({ variant: 'quiet', size: 'small' })}
    >
      <CalendarPlus size={15} />
      <span className="max-md:sr-only">{LABEL}</span>
    </Link>
  );
}
