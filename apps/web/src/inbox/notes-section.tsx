import type { InboxNote } from '@capstan/client';
import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { Loaded } from '../data/loaded.tsx';
import { useAction } from '../data/use-action.ts';
import { usePolling } from '../data/use-polling.ts';
import { usePagedResource } from '../data/use-resource.ts';
import { useWorkspace } from '../session/session.tsx';
import { Button } from '../ui/button.tsx';
import { Failure } from '../ui/callout.tsx';
import { Checkbox } from '../ui/checkbox.tsx';
import { Section } from '../ui/page.tsx';
import { NoteCard } from './note-card.tsx';

const NOTES_A_PAGE = 20;
const POLL_MS = 4000;

/** `empty` stands in its place for someone who has no notes at all. */
export function NotesSection({ empty }: { empty: ReactNode }): ReactNode {
  const { notes } = useWorkspace();
  const anyUnread = useStore(notes.unread.store, ({ data }) => Boolean(data?.items.length));
  const [onlyUnread, setOnlyUnread] = useState(false);
  const unread = (onlyUnread && anyUnread) || undefined;
  const list = usePagedResource(
    (client, page) => client.schedules.listNotes({ ...page, unread, limit: NOTES_A_PAGE }),
    unread,
  );
  usePolling(list.refresh, POLL_MS);
  const mark = useAction((note?: InboxNote) =>
    (note ? notes.markRead(note.id) : notes.markAllRead()).finally(list.refresh),
  );

  const actions = anyUnread && (
    <div className="flex items-center gap-3 text-small">
      <Checkbox label="Only unread" checked={onlyUnread} onChange={setOnlyUnread} />
      <Button size="small" variant="quiet" disabled={mark.pending} onClick={() => mark.run()}>
        Mark all as read
      </Button>
    </div>
  );
  const hasNone = !list.data?.length && !list.error && !anyUnread;
  if (hasNone) return list.data && empty;
  return (
    <Section title="From your schedules" actions={actions}>
      <Failure error={mark.error} />
      <Loaded resource={list} what="the results of your schedules">
        {(shown) => (
          <div className="divide-y rounded-xl border bg-raised empty:hidden">
            {shown.map((note) => (
              <NoteCard key={note.id} note={note} onRead={() => mark.run(note)} />
            ))}
          </div>
        )}
      </Loaded>
    </Section>
  );
}
