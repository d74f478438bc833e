import type { InboxNote } from '@capstan/client';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { useAction } from '../data/use-action.ts';
import { useWorkspace } from '../session/session.tsx';
import { Button } from '../ui/button.tsx';
import { Failure } from '../ui/callout.tsx';
import { Section } from '../ui/page.tsx';
import { NoteCard } from './note-card.tsx';

interface NotesSectionProps {
  shown: InboxNote[];
  onMarked: () => Promise<void>;
}

export function NotesSection({ shown, onMarked }: NotesSectionProps): ReactNode {
  const { notes } = useWorkspace();
  const anyUnread = useStore(notes.unread.store, ({ data }) => Boolean(data?.items.length));
  const mark = useAction((note?: InboxNote) =>
    (note ? notes.markRead(note.id) : notes.markAllRead()).finally(onMarked),
  );
  const markAll = anyUnread && (
    <Button size="small" variant="quiet" disabled={mark.pending} onClick={() => mark.run()}>
      Mark all as read
    </Button>
  );
  return (
    <Section title="From your schedules" actions={markAll}>
      <Failure error={mark.error} />
      <div className="divide-y rounded-xl border bg-raised">
        {shown.map((note) => (
          <NoteCard key={note.id} note={note} onRead={() => mark.run(note)} />
        ))}
      </div>
    </Section>
  );
}
