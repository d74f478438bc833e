import type { Thread } from '@capstan/client';
import { clsx } from 'clsx';
import { Forward, Hourglass, Trash2 } from 'lucide-react';
import { usePathname } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { useWorkspace } from '../session/session.tsx';
import { Button, IconButton } from '../ui/button.tsx';
import { ConfirmDialog } from '../ui/dialog.tsx';
import { Skeleton } from '../ui/skeleton.tsx';
import { Spinner } from '../ui/spinner.tsx';
import { ChatLink } from './chat-link.tsx';
import { chatPath, threadIdIn } from './chat-route.ts';
import { groupByAge } from './group-by-age.ts';
import { threadName } from './thread-name.ts';

const UNTITLED = 'Untitled chat';

export function Threads({ onLeave }: { onLeave?: () => void }): ReactNode {
  const workspace = useWorkspace();
  const { threads, hasMore, error } = useStore(workspace.threads.store);
  const currentId = threadIdIn(usePathname());
  const [toDelete, setToDelete] = useState<Thread>();

  async function remove({ id }: Thread): Promise<void> {
    await workspace.deleteThread(id);
    if (threadIdIn(location.pathname) === id) history.replaceState(null, '', chatPath());
  }

  if (!threads?.length) {
    const loading = <Skeleton label="Loading chats" widths={[80, 55, 70]} />;
    return (
      <div className="px-2.5 pt-4 text-small text-ink-faint">
        {threads ? 'Your chats will be listed here.' : (error ?? loading)}
      </div>
    );
  }
  return (
    <>
      {groupByAge(threads, new Date()).map(([label, group]) => (
        <section key={label}>
          <h2 className="px-2.5 pt-4 pb-1 text-xs font-medium text-ink-faint">{label}</h2>
          <ul className="space-y-px">
            {group.map((thread) => (
              <ThreadRow
                key={thread.id}
                thread={thread}
                current={thread.id === currentId}
                onOpen={onLeave}
                onDelete={() => setToDelete(thread)}
              />
            ))}
          </ul>
        </section>
      ))}
      {hasMore && (
        <Button
          variant="quiet"
          size="small"
          className="mt-2 w-full"
          onClick={() => void workspace.threads.showMore()}
        >
          Show older chats
        </Button>
      )}
      {toDelete && (
        <ConfirmDialog
          title="Delete this chat?"
          action="Delete"
          onConfirm={() => remove(toDelete)}
          onClose={() => setToDelete(undefined)}
        >
          “{threadName(toDelete) || UNTITLED}” and all its messages will be deleted for good.
          {toDelete.activeTurnId && ' Its unfinished answer will be stopped.'}
        </ConfirmDialog>
      )}
    </>
  );
}

interface ThreadRowProps {
  thread: Thread;
  current: boolean;
  onOpen?: () => void;
  onDelete: () => void;
}

function ThreadRow({ thread, current, onOpen, onDelete }: ThreadRowProps): ReactNode {
  const title = threadName(thread) || UNTITLED;
  const unread = thread.unread && !current;
  const waits = useStore(useWorkspace().inbox.store, ({ data }) =>
    data?.some(({ threadId }) => threadId === thread.id),
  );
  return (
    <li
      className={clsx(
        'group flex items-center rounded-lg transition-colors',
        current ? 'bg-wash-strong' : 'text-ink-soft hover:bg-wash hover:text-ink',
      )}
    >
      <ChatLink
        threadId={thread.id}
        aria-current={current ? 'page' : undefined}
        onClick={onOpen}
        className="flex h-8.5 min-w-0 flex-1 items-center gap-2 rounded-lg px-2.5 -outline-offset-2 pointer-coarse:h-10"
      >
        {thread.kind === 'direct' && (
          <Forward size={14} role="img" aria-label="Handoffs" className="text-ink-faint" />
        )}
        <span
          dir="auto"
          title={title}
          className={clsx('me-auto truncate', unread && 'font-medium text-ink')}
        >
          {title}
        </span>
        {thread.activeTurnId && (
          <span className="text-accent">
            {waits ? (
              <Hourglass size={14} role="img" aria-label="Waiting for you" />
            ) : (
              <Spinner label="Answering" size={14} />
            )}
          </span>
        )}
        {unread && (
          <span role="img" aria-label="Unread" className="size-2 shrink-0 rounded-full bg-accent" />
        )}
      </ChatLink>
      <div className="w-0 overflow-hidden group-hover:w-8 group-has-focus-visible:w-8 pointer-coarse:w-8">
        <IconButton
          icon={Trash2}
          size="smallIcon"
          label={`Delete “${title}”`}
          className="align-middle -outline-offset-2"
          onClick={onDelete}
        />
      </div>
    </li>
  );
}
