'use client';

import { sharePath, type ShareLink } from '@capstan/client';
import { Link2 } from 'lucide-react';
import Link from 'next/link';
import { useState, type ReactNode } from 'react';
import { Loaded } from '../data/loaded.tsx';
import { usePagedResource } from '../data/use-resource.ts';
import { useWorkspace } from '../session/session.tsx';
import { PageHeader } from '../shell/shell.tsx';
import { Button } from '../ui/button.tsx';
import { CopyButton } from '../ui/copy-button.tsx';
import { ConfirmDialog } from '../ui/dialog.tsx';
import { EmptyState } from '../ui/empty-state.tsx';
import { PageBody } from '../ui/page.tsx';
import { RelativeTime } from '../ui/relative-time.tsx';
import { Table, type Column } from '../ui/table.tsx';
import { shareUrl } from './share-url.ts';

const COLUMNS: Column<ShareLink>[] = [
  {
    title: 'Chat',
    cell: ({ id, title }) => (
      <Link
        href={sharePath(id)}
        prefetch={false}
        dir="auto"
        className="font-medium hover:underline"
      >
        {title || 'Untitled chat'}
      </Link>
    ),
  },
  { title: 'Shared', cell: ({ createdAt }) => <RelativeTime time={createdAt} /> },
];

export function LinksPage(): ReactNode {
  const { client } = useWorkspace();
  const links = usePagedResource((_, page) => client.shares.list(page));
  const [revoking, setRevoking] = useState<ShareLink>();
  const actions = (share: ShareLink): ReactNode => (
    <>
      <CopyButton text={shareUrl(share)} label="Copy link" />
      <Button variant="quiet" size="small" onClick={() => setRevoking(share)}>
        Revoke
      </Button>
    </>
  );
  const empty = (
    <EmptyState icon={Link2} title="You have shared no chat">
      Make a link with Share, at the top of a chat.
    </EmptyState>
  );
  return (
    <>
      <PageHeader title="Shared links" />
      <PageBody description="Colleagues who are signed in can read these chats, if they have the link.">
        <Loaded resource={links} what="your links">
          {(rows) => (
            <Table
              label="Shared links"
              rows={rows}
              rowKey={({ id }) => id}
              columns={COLUMNS}
              actions={actions}
              empty={empty}
            />
          )}
        </Loaded>
      </PageBody>
      {revoking && (
        <ConfirmDialog
          title="Revoke this link?"
          action="Revoke"
          onConfirm={() => client.shares.revoke(revoking.id).finally(links.refresh)}
          onClose={() => setRevoking(undefined)}
        >
          It stops working at once, and for good. The chat stays.
        </ConfirmDialog>
      )}
    </>
  );
}
