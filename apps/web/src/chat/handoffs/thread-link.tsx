import { ArrowUpRight } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { ChatLink } from '../../shell/chat-link.tsx';

/** Leads to the other side of a handoff. */
export function ThreadLink({ children, ...props }: ComponentProps<typeof ChatLink>): ReactNode {
  return (
    <ChatLink
      className="inline-flex shrink-0 items-center gap-0.5 text-small text-accent hover:underline"
      {...props}
    >
      {children}
      <ArrowUpRight size={14} />
    </ChatLink>
  );
}
