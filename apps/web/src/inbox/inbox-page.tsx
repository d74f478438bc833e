'use client';

import type { Interrupt } from '@capstan/client';
import { Inbox } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Loaded } from '../data/loaded.tsx';
import { useLoading } from '../data/use-resource.ts';
import { useWorkspace } from '../session/session.tsx';
import { NotAllowed } from '../shell/not-allowed.tsx';
import { PageHeader } from '../shell/shell.tsx';
import { EmptyState } from '../ui/empty-state.tsx';
import { PageBody } from '../ui/page.tsx';
import { InboxItem } from './inbox-item.tsx';
import { NotesSection } from './notes-section.tsx';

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
  return (
    <PageBody narrow>
      <Loaded resource={inbox} what="the inbox">
        {(waiting) => <Items waiting={waiting} />}
      </Loaded>
    </PageBody>
  );
}

/** An answered card stays until the page is left, to show what came of it and let a denial be reversed. */
function Items({ waiting }: { waiting: Interrupt[] }): ReactNode {
  const [seen, setSeen] = useState(waiting);
  const fresh = waiting.filter(({ id }) => !seen.some((other) => other.id === id));
  if (fresh.length > 0) setSeen([...seen, ...fresh]);
  const empty = seen.length === 0 && (
    <EmptyState icon={Inbox} title="Nothing waits for you">
      Approvals, questions and requests for input or budget from all your chats and MCP clients come
      here, and so do the results of your schedules.
    </EmptyState>
  );
  return (
    <>
      {seen.map((interrupt) => (
        <InboxItem key={interrupt.id} first={interrupt} />
      ))}
      <NotesSection empty={empty} />
    </>
  );
}
