import Link from 'next/link';
import type { ComponentProps, ReactNode } from 'react';
import { chatPath, switchChat, TEMPORARY_PATH } from './chat-route.ts';

type ChatLinkProps = Omit<ComponentProps<typeof Link>, 'href'> & {
  threadId?: string;
  /** A place in the thread, with its `#`. */
  hash?: string;
  /** Without a thread: the new chat is a temporary one. */
  temporary?: boolean;
};

/** Leads to a thread or a new chat. */
export function ChatLink({ threadId, hash = '', temporary, ...props }: ChatLinkProps): ReactNode {
  const address = (temporary ? TEMPORARY_PATH : chatPath(threadId)) + hash;
  return (
    <Link
      href={address}
      prefetch={false}
      onNavigate={(event) => {
        if (switchChat(address)) event.preventDefault();
      }}
      {...props}
    />
  );
}
