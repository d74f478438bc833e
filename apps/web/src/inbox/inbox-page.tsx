'use client';

import type { Interrupt } from '@capstan/client';
import { Inbox } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Loaded } from '../data/loaded.tsx';
import { usePolling } from '../data/use-polling.ts';
import { useLoading, usePagedResource } from '../data/use-resource.ts';
import { useWorkspace } from '../session/session.tsx';
import { NotAllowed } from '../shell/not-allowed.tsx';
import { PageHeader } from '../shell/shell.tsx';
import { EmptyState } from '../ui/empty-state.tsx';
import { PageBody } from '../ui/page.tsx';
import { InboxItem } from './inbox-item.tsx';
import { NotesSection } from './notes-section.tsx';

const NOTES_A_PAGE = 20;
const POLL_MS = 4000;

export function InboxPage(): ReactNode {
  const mayChat = useWorkspace().may('chat');
  return (
    <>
      <PageHeader title="Inbox" />
      {mayChat ? <InboxBody /> : <NotAllowed needs="chat" />}
    </>
  );
}

function InboxBody(): ReactNode {
  const inbox = useLoading(useWorkspace().inbox);
  const notes = usePagedResource((client, page) =>
    client.schedules.listNotes({ ...page, limit: NOTES_A_PAGE }),
  );
  usePolling(notes.refresh, POLL_MS);
  return (
    <PageBody narrow>
      <Loaded resource={inbox} what="the inbox">
        {(waiting) => <Items waiting={waiting} hasNoNotes={notes.data?.length === 0} />}
      </Loaded>
      <Loaded resource={notes} what="the results of your schedules">
        {(shown) => shown.length > 0 && <NotesSection shown={shown} onMarked={notes.refresh} />}
      </Loaded>
    </PageBody>
  );
}

/** An answered card stays until the page is left, to show what came of it and let a denial be reversed. */
function Items({ waiting, hasNoNotes }: { waiting: Interrupt[]; hasNoNotes: boolean }): ReactNode {
  const [seen, setSeen] = useState(waiting);
  const fresh = waiting.filter(({ id }) => !seen.some((other) => other.id === id));
  if (fresh.length > 0) setSeen([...seen, ...fresh]);
  if (seen.length === 0 && hasNoNotes) {
    return (
      <EmptyState icon={Inbox} title="Nothing waits for you">
        Approvals, questions and requests for input or budget from all your chats and MCP clients
        come here, and so do the results of your schedules.
      </EmptyState>
    );
  }
  return seen.map((interrupt) => <InboxItem key={interrupt.id} first={interrupt} />);
}
