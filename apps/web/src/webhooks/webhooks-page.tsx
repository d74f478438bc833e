'use client';

import type { Webhook } from '@capstan/client';
import { Webhook as WebhookIcon } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { Loaded } from '../data/loaded.tsx';
import { useAction } from '../data/use-action.ts';
import { useResource } from '../data/use-resource.ts';
import { useWorkspace } from '../session/session.tsx';
import { NotAllowed } from '../shell/not-allowed.tsx';
import { PageHeader } from '../shell/shell.tsx';
import { Button } from '../ui/button.tsx';
import { Failure } from '../ui/callout.tsx';
import { ConfirmDialog, InfoDialog } from '../ui/dialog.tsx';
import { EmptyState } from '../ui/empty-state.tsx';
import { PageBody } from '../ui/page.tsx';
import { ShownOnce } from '../ui/shown-once.tsx';
import { Table, type Column } from '../ui/table.tsx';
import { EVENT_WORDS } from './event-words.ts';
import { LastDelivery } from './last-delivery.tsx';
import { WebhookDialog } from './webhook-dialog.tsx';

const WATCH_MS = 1500;

const COLUMNS: Column<Webhook>[] = [
  { title: 'Address', cell: ({ url }) => <span className="font-mono text-small">{url}</span> },
  {
    title: 'Told when',
    className: '@4xl:whitespace-nowrap',
    cell: ({ events }) => events.map((event) => <div key={event}>{EVENT_WORDS[event]}</div>),
  },
  { title: 'Last delivery', cell: ({ lastDelivery }) => <LastDelivery delivery={lastDelivery} /> },
];

export function WebhooksPage(): ReactNode {
  const mayChat = useWorkspace().may('chat');
  return (
    <>
      <PageHeader title="Webhooks" />
      {mayChat ? <Webhooks /> : <NotAllowed needs="chat" />}
    </>
  );
}

function Webhooks(): ReactNode {
  const { client } = useWorkspace();
  const webhooks = useResource(async () => (await client.webhooks.list()).items);
  const { data, refresh } = webhooks;
  const [isAdding, setIsAdding] = useState(false);
  const [secret, setSecret] = useState<string>();
  const [deleting, setDeleting] = useState<Webhook>();
  const test = useAction(({ id }: Webhook) => client.webhooks.test(id).then(refresh));

  const isSending = data?.some(({ lastDelivery }) => lastDelivery?.status === 'pending');
  useEffect(() => {
    const timer = isSending ? setInterval(() => void refresh(), WATCH_MS) : undefined;
    return () => clearInterval(timer);
  }, [isSending, refresh]);

  function showSecret(made: string): void {
    setSecret(made);
    void refresh();
  }

  const add = (
    <Button variant="primary" onClick={() => setIsAdding(true)}>
      New webhook
    </Button>
  );
  const actions = (webhook: Webhook): ReactNode => (
    <>
      <Button variant="quiet" size="small" onClick={() => test.run(webhook)}>
        Send a test
      </Button>
      <Button variant="quiet" size="small" onClick={() => setDeleting(webhook)}>
        Delete
      </Button>
    </>
  );

  return (
    <PageBody
      description="Tell another system when something arrives in your inbox. Each request is signed."
      actions={add}
    >
      <Failure error={test.error} />
      <Loaded resource={webhooks} what="your webhooks">
        {(rows) => (
          <Table
            label="Webhooks"
            rows={rows}
            rowKey={({ id }) => id}
            columns={COLUMNS}
            actions={actions}
            empty={<EmptyState icon={WebhookIcon} title="No webhooks" />}
          />
        )}
      </Loaded>
      {isAdding && <WebhookDialog onMade={showSecret} onClose={() => setIsAdding(false)} />}
      {secret && (
        <InfoDialog
          title="Its signing secret"
          description="Any Standard Webhooks library checks a request with it."
          onClose={() => setSecret(undefined)}
        >
          <ShownOnce name="secret" secret={secret} />
        </InfoDialog>
      )}
      {deleting && (
        <ConfirmDialog
          title="Delete this webhook?"
          action="Delete"
          onConfirm={() => client.webhooks.delete(deleting.id).then(refresh)}
          onClose={() => setDeleting(undefined)}
        >
          {new URL(deleting.url).host} is told nothing more, not even what has yet to be sent.
        </ConfirmDialog>
      )}
    </PageBody>
  );
}
