import type { ListedThread } from '@capstan/client';
import { Folder, Pin } from 'lucide-react';
import type { ReactNode } from 'react';
import { turnHash } from '../chat/place.ts';
import { ChatLink } from '../shell/chat-link.tsx';
import { shownName } from '../shell/thread-name.ts';
import { Badge } from '../ui/badge.tsx';
import { RelativeTime } from '../ui/relative-time.tsx';
import { Snippet } from './snippet.tsx';
import { ThreadMarks } from './thread-marks.tsx';
import { ThreadMenu } from './thread-menu.tsx';
import { useFolders } from './use-folders.ts';

/** A row of the page of all chats. It leads to the turn in which a search found its words. */
export function FoundThread({ thread }: { thread: ListedThread }): ReactNode {
  const { match } = thread;
  const folder = useFolders().find(({ id }) => id === thread.folderId);

  return (
    <li className="flex items-start rounded-xl transition-colors hover:bg-wash has-data-popup-open:bg-wash">
      <ChatLink
        threadId={thread.id}
        hash={turnHash(match?.turnId)}
        className="min-w-0 flex-1 space-y-0.5 rounded-xl px-3 py-2.5 -outline-offset-2"
      >
        <span className="flex items-center gap-2">
          <span dir="auto" className="truncate font-medium">
            {match?.part === 'title' ? <Snippet match={match} /> : shownName(thread)}
          </span>
          {thread.pinned && (
            <Pin size={13} role="img" aria-label="Pinned" className="text-ink-faint" />
          )}
          {thread.archived && <Badge>Archived</Badge>}
          {match?.onCurrentBranch === false && <Badge>Another version</Badge>}
          <ThreadMarks threads={[thread]} />
        </span>
        {match?.turnId && (
          <span className="line-clamp-2 text-small wrap-anywhere text-ink-soft">
            {match.part === 'user' && <span className="text-ink-faint">You: </span>}
            <Snippet match={match} />
          </span>
        )}
        <span className="flex items-center gap-3 text-xs text-ink-faint">
          <RelativeTime time={thread.updatedAt} />
          <bdi className="truncate">{thread.agent}</bdi>
          {folder && (
            <span className="flex min-w-0 items-center gap-1">
              <Folder size={12} />
              <bdi className="truncate">{folder.name}</bdi>
            </span>
          )}
        </span>
      </ChatLink>
      <div className="pe-2 pt-2">
        <ThreadMenu thread={thread} />
      </div>
    </li>
  );
}
