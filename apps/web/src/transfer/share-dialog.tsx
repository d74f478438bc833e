import { allPages, type ShareLink } from '@capstan/client';
import { Link2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Loaded } from '../data/loaded.tsx';
import { useAction } from '../data/use-action.ts';
import { useResource } from '../data/use-resource.ts';
import { useWorkspace } from '../session/session.tsx';
import { Button } from '../ui/button.tsx';
import { Failure } from '../ui/callout.tsx';
import { copy, CopyButton } from '../ui/copy-button.tsx';
import { InfoDialog } from '../ui/dialog.tsx';
import { RelativeTime } from '../ui/relative-time.tsx';
import { shareUrl } from './share-url.ts';

export function ShareDialog(props: { threadId: string; onClose: () => void }): ReactNode {
  const { threadId, onClose } = props;
  const { client } = useWorkspace();
  const links = useResource(
    () => allPages((page) => client.shares.list({ ...page, threadId })),
    threadId,
  );
  const [news, setNews] = useState('');
  const create = useAction(async () => {
    const share = await client.shares.create(threadId);
    const copied = await copy(shareUrl(share));
    await links.refresh();
    setNews(copied ? 'The link is copied.' : 'The link is ready.');
  });
  const revoke = useAction(async ({ id }: ShareLink) => {
    await client.shares.revoke(id).finally(links.refresh);
    setNews('The link no longer works.');
  });

  return (
    <InfoDialog
      title="Share this chat"
      description="Colleagues who have the link and are signed in can read the messages so far, with the answers' pictures and widgets. They see no later message, no thoughts or tool calls, and no other files."
      onClose={onClose}
    >
      <div className="flex flex-wrap items-center gap-3">
        <Button variant="primary" onClick={() => create.run()}>
          <Link2 size={15} />
          {links.data?.length ? 'Link to the chat as it is now' : 'Create link'}
        </Button>
        <p role="status" className="text-small text-ink-soft">
          {news}
        </p>
      </div>
      <Failure error={create.error ?? revoke.error} />
      <Loaded resource={links} what="the links">
        {(shares) => (
          <ul aria-label="Links" className="divide-y rounded-xl border empty:hidden">
            {shares.map((share) => (
              <li key={share.id} className="flex items-center gap-1 py-2 ps-3 pe-1.5">
                <div className="min-w-0 flex-1">
                  <p className="truncate font-mono text-small select-all">{shareUrl(share)}</p>
                  <p className="text-xs text-ink-faint">
                    Made <RelativeTime time={share.createdAt} />
                  </p>
                </div>
                <CopyButton text={shareUrl(share)} label="Copy link" />
                <Button variant="quiet" size="small" onClick={() => revoke.run(share)}>
                  Revoke
                </Button>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
    </InfoDialog>
  );
}
