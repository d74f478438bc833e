import { hasUnread, type Thread } from '@capstan/client';
import { clsx } from 'clsx';
import { Forward } from 'lucide-react';
import type { ReactNode } from 'react';
import { ChatLink } from '../shell/chat-link.tsx';
import { shownName } from '../shell/thread-name.ts';
import { ThreadMarks } from './thread-marks.tsx';
import { ThreadMenu } from './thread-menu.tsx';

/** What a dragged row carries: its thread's id. */
export const DRAGGED_THREAD = 'application/x-capstan-thread';

export const ROW_CLASS =
  'flex h-8.5 min-w-0 flex-1 items-center gap-2 rounded-lg px-2.5 -outline-offset-2 pointer-coarse:h-10';

/** The place of a row's menu button, which takes room only while the row is in use. */
export const ROW_MENU_CLASS =
  'w-0 overflow-hidden group-hover:w-8 group-has-focus-visible:w-8 has-data-popup-open:w-8 pointer-coarse:w-8';

export interface RowsProps {
  threads: Thread[];
  currentId: string | undefined;
  onOpen?: () => void;
}

export function ThreadRows({ threads, ...props }: RowsProps): ReactNode {
  return (
    <ul className="space-y-px">
      {threads.map((thread) => (
        <ThreadRow key={thread.id} thread={thread} {...props} />
      ))}
    </ul>
  );
}

function ThreadRow(props: Omit<RowsProps, 'threads'> & { thread: Thread }): ReactNode {
  const { thread, currentId, onOpen } = props;
  const title = shownName(thread);
  const current = thread.id === currentId;
  return (
    <li
      className={clsx(
        'group flex items-center rounded-lg transition-colors',
        current
          ? 'bg-wash-strong'
          : 'text-ink-soft hover:bg-wash hover:text-ink has-data-popup-open:bg-wash',
      )}
    >
      <ChatLink
        threadId={thread.id}
        aria-current={current ? 'page' : undefined}
        onClick={onOpen}
        onDragStart={({ dataTransfer }) => dataTransfer.setData(DRAGGED_THREAD, thread.id)}
        className={ROW_CLASS}
      >
        {thread.kind === 'direct' && (
          <Forward size={14} role="img" aria-label="Handoffs" className="text-ink-faint" />
        )}
        <span
          dir="auto"
          title={title}
          className={clsx(
            'me-auto truncate',
            hasUnread(thread) && !current && 'font-medium text-ink',
          )}
        >
          {title}
        </span>
        <ThreadMarks threads={[thread]} currentId={currentId} />
      </ChatLink>
      <div className={ROW_MENU_CLASS}>
        <ThreadMenu thread={thread} />
      </div>
    </li>
  );
}
