import { FIRST_AGENT, MAX_UPLOAD_BYTES, PROTOCOL_NAMES, titleOf } from '@capstan/client';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { describeSize } from '../files/describe-file.ts';
import { DropZone } from '../files/drop-zone.tsx';
import { FileScopeProvider } from '../files/file-scope-provider.tsx';
import { FilesButton } from '../files/files-panel.tsx';
import { NotifyOffer } from '../notifications/notify-offer.tsx';
import { useWorkspace } from '../session/session.tsx';
import { TourBanner } from '../setup/tour-banner.tsx';
import { PageHeader } from '../shell/shell.tsx';
import { threadName } from '../shell/thread-name.ts';
import type { Conversation } from '../state/conversation.ts';
import { ArchivedNote } from '../threads/archived-note.tsx';
import {
  TEMPORARY_TITLE,
  TemporaryGreeting,
  TemporarySwitch,
  useIsTemporary,
} from '../threads/temporary.tsx';
import { ShareMenu } from '../transfer/share-menu.tsx';
import { Badge } from '../ui/badge.tsx';
import { AllowedTools } from './allowed-tools.tsx';
import { ChatProblems } from './chat-problems.tsx';
import { AllowanceLine } from './composer/allowance-line.tsx';
import { ComposerControls } from './composer/composer-controls.tsx';
import { Composer } from './composer/composer.tsx';
import { QueuedMessages } from './composer/queued-messages.tsx';
import { Messages } from './messages.tsx';
import { RecordBar } from './record-bar.tsx';
import { ScheduleChatLink } from './schedule-chat-link.tsx';
import { Starters } from './starters.tsx';
import { Greeting, TourStarters } from './welcome.tsx';

const FOOT_CLASS = 'mx-auto flex w-full max-w-column shrink-0 flex-col gap-2 px-3 pb-3 md:pb-5';

export function Chat({ conversation }: { conversation: Conversation }): ReactNode {
  const workspace = useWorkspace();
  const { agents, picked = FIRST_AGENT } = useStore(workspace.agents.store);
  const { store } = conversation.history;
  const phase = useStore(store, (state) => state.phase);
  const thread = useStore(store, (state) => state.thread);
  const firstAsked = useStore(store, ({ exchanges }) => exchanges[0]?.question);
  const pendingText = useStore(conversation.store, ({ pending }) => pending?.text);
  const isTemporary = useIsTemporary(conversation);

  const firstQuestion = firstAsked ?? pendingText;
  const isNew = !conversation.history.threadId;
  const isEmpty = phase === 'ready' && firstQuestion === undefined;
  const named = agents?.find(({ id }) => id === (thread?.agentId ?? picked));
  const agent = isNew ? (named ?? agents?.[0]) : named;
  const agentName = thread?.agent ?? agent?.name ?? picked;
  const agentId = thread?.agentId ?? agent?.id ?? picked;
  const title =
    (thread && threadName(thread)) ||
    titleOf(firstQuestion ?? '') ||
    (isEmpty ? 'New chat' : 'Chat');
  const greeting = isTemporary ? <TemporaryGreeting /> : <Greeting agent={agent} />;

  return (
    <FileScopeProvider conversation={conversation}>
      <PageHeader title={isTemporary ? TEMPORARY_TITLE : title}>
        <TemporarySwitch conversation={conversation} />
        {thread?.protocol && <Badge>via {PROTOCOL_NAMES[thread.protocol]}</Badge>}
        {thread && <FilesButton conversation={conversation} threadId={thread.id} />}
        {thread && <AllowedTools history={conversation.history} threadId={thread.id} />}
        {thread?.kind === 'chat' && !isTemporary && (
          <ScheduleChatLink history={conversation.history} threadId={thread.id} />
        )}
        {thread && !isTemporary && !isEmpty && <ShareMenu threadId={thread.id} />}
      </PageHeader>
      {agent?.scripted && <TourBanner />}
      {thread?.kind === 'run' && phase !== 'gone' ? (
        <>
          <Messages conversation={conversation} agentId={agentId} />
          <div className={FOOT_CLASS}>
            <ChatProblems conversation={conversation} />
            <RecordBar conversation={conversation} threadId={thread.id} />
          </div>
        </>
      ) : (
        <DropZone
          title="Drop files to add them to this chat"
          hint={`Tables, documents and images, up to ${describeSize(MAX_UPLOAD_BYTES)} each`}
          onFiles={(files) => void conversation.attach(files, agentId)}
        >
          {isEmpty ? greeting : <Messages conversation={conversation} agentId={agentId} />}
          <div className={clsx(FOOT_CLASS, isEmpty && 'md:grow-5 md:basis-0')}>
            <ChatProblems conversation={conversation} />
            {thread && !isEmpty && (
              <QueuedMessages conversation={conversation} threadId={thread.id} />
            )}
            {thread?.archived && phase !== 'gone' && <ArchivedNote thread={thread} />}
            <NotifyOffer history={conversation.history} />
            <Composer
              conversation={conversation}
              agent={{ id: agentId, name: agentName }}
              takesFiles={agent?.kind !== 'remote'}
            >
              <ComposerControls conversation={conversation} agent={agent} isEmpty={isEmpty} />
            </Composer>
            {agent && <AllowanceLine history={conversation.history} agent={agent.id} />}
            {isEmpty && agent && !agent.scripted && (
              <Starters conversation={conversation} agent={agent} />
            )}
            {isEmpty && agent?.scripted && (
              <TourStarters conversation={conversation} agentId={agentId} />
            )}
          </div>
        </DropZone>
      )}
    </FileScopeProvider>
  );
}
