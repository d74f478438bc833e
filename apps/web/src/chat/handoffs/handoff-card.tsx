import type { ToolCard, ToolPart } from '@capstan/client';
import { Forward } from 'lucide-react';
import { use, type ReactNode } from 'react';
import { Remark } from '../answer/notice.tsx';
import { Envelope } from './envelope.tsx';
import { HopBadge } from './hop-badge.tsx';
import { HopsContext } from './hops-context.ts';
import { readAsk } from './read-ask.ts';
import { ThreadLink } from './thread-link.tsx';

interface HandoffCardProps {
  part: ToolPart;
  card: ToolCard & { kind: 'handoff' };
  /** Says where the call was made, if the card stands elsewhere. */
  children?: ReactNode;
}

/** Work that went to another agent, and how it stands now. */
export function HandoffCard({ part, card, children }: HandoffCardProps): ReactNode {
  const hop = use(HopsContext)?.find(({ id }) => id === card.hopId);
  const { name } = card.to;
  if (card.repeated) {
    return <Remark text={`${name} had already been asked this, and was not asked again.`} />;
  }
  return (
    <section
      aria-label={`Handoff to ${name}`}
      data-hop={card.hopId}
      className="scroll-mt-6 space-y-2 rounded-xl border bg-raised px-4 py-3 text-sm"
    >
      <header className="flex flex-wrap items-center gap-x-2 gap-y-1">
        <Forward size={16} className="text-accent" />
        <h3 className="min-w-0 font-medium wrap-anywhere">
          Handed to <bdi>{name}</bdi>
        </h3>
        {hop && <HopBadge role="status" status={hop.status} />}
        <span className="flex-1" />
        {hop?.threadId && <ThreadLink threadId={hop.threadId} hopId={hop.id} />}
      </header>
      {children}
      <Envelope {...(hop ?? readAsk(part))} />
      {hop?.reason && <Remark text={hop.reason} />}
    </section>
  );
}
