'use client';

import type { SharedThread } from '@capstan/client';
import { Link2Off } from 'lucide-react';
import { useParams } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { isGone } from '../api/errors.ts';
import { Question } from '../chat/question.tsx';
import { Loaded } from '../data/loaded.tsx';
import { useResource } from '../data/use-resource.ts';
import { PageHeader } from '../shell/shell.tsx';
import { Badge } from '../ui/badge.tsx';
import { Button } from '../ui/button.tsx';
import { EmptyState } from '../ui/empty-state.tsx';
import { PageBody } from '../ui/page.tsx';
import { RelativeTime } from '../ui/relative-time.tsx';
import { SharedAnswer } from './shared-answer.tsx';

const SHOWN_AT_A_TIME = 100;

export function SharedPage(): ReactNode {
  const { id } = useParams<{ id: string }>();
  const shared = useResource(
    (client) =>
      client.shares.read(id).catch((error: unknown) => {
        if (isGone(error)) return null;
        throw error;
      }),
    id,
  );
  return (
    <>
      <PageHeader title={shared.data?.title || 'Shared chat'}>
        {shared.data && <Badge>Read only</Badge>}
      </PageHeader>
      <PageBody narrow>
        <Loaded resource={shared} what="the shared chat">
          {(thread) =>
            thread ? (
              <SharedMessages thread={thread} />
            ) : (
              <EmptyState icon={Link2Off} title="This link does not work">
                It was revoked, or the chat was deleted. Ask whoever sent it for a new one.
              </EmptyState>
            )
          }
        </Loaded>
      </PageBody>
    </>
  );
}

function SharedMessages({ thread }: { thread: SharedThread }): ReactNode {
  const { id, owner, agent, createdAt, messages } = thread;
  const [count, setCount] = useState(SHOWN_AT_A_TIME);
  return (
    <div className="space-y-6 unbounded-text">
      <p className="text-center text-small wrap-anywhere text-ink-faint">
        A chat with <bdi>{agent}</bdi>, shared by <bdi>{owner}</bdi>{' '}
        <RelativeTime time={createdAt} />
      </p>
      {messages
        .slice(0, count)
        .map((message, index) =>
          message.role === 'user' ? (
            <Question key={index} text={message.text} files={[]} />
          ) : (
            <SharedAnswer key={index} shareId={id} message={message} />
          ),
        )}
      {messages.length > count && (
        <Button
          variant="quiet"
          className="w-full"
          onClick={() => setCount(count + SHOWN_AT_A_TIME)}
        >
          Show later messages
        </Button>
      )}
    </div>
  );
}
