import { hasUnread, type Thread, type ThreadStatus } from '@capstan/client';
import { Hourglass, Plug } from 'lucide-react';
import type { ReactNode } from 'react';
import { Spinner } from '../ui/spinner.tsx';

/** The one that most needs the person comes first. */
const MARKS: [ThreadStatus, ReactNode][] = [
  ['waiting', <Hourglass key="waiting" size={14} role="img" aria-label="Waiting for you" />],
  ['running', <Spinner key="running" label="Answering" size={14} />],
  [
    'awaiting_caller',
    <Plug key="caller" size={14} role="img" aria-label="Waiting for the caller's tool" />,
  ],
];

/** How a thread stands, or the threads of a closed folder. The one on screen is never unread. */
export function ThreadMarks(props: { threads: Thread[]; currentId?: string }): ReactNode {
  const { threads, currentId } = props;
  const [, mark] = MARKS.find(([status]) => threads.some((one) => one.status === status)) ?? [];
  return (
    <>
      {mark && <span className="text-accent">{mark}</span>}
      {threads.some((thread) => hasUnread(thread) && thread.id !== currentId) && (
        <span role="img" aria-label="Unread" className="size-2 shrink-0 rounded-full bg-accent" />
      )}
    </>
  );
}
