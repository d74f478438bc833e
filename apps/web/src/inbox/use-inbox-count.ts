import { useStore } from 'zustand';
import { useWorkspace } from '../session/session.tsx';

/** Requests that wait and notes that are unread, as a badge says it. Undefined if there are none. */
export function useInboxCount(): string | undefined {
  const { inbox, notes } = useWorkspace();
  const waiting = useStore(inbox.store, ({ data }) => data?.length ?? 0);
  const unread = useStore(notes.unread.store, ({ data }) => data?.items.length ?? 0);
  const hasMore = useStore(notes.unread.store, ({ data }) => Boolean(data?.next));
  return waiting + unread > 0 ? `${waiting + unread}${hasMore ? '+' : ''}` : undefined;
}
