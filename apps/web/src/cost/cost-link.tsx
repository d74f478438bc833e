import Link from 'next/link';
import { createContext, use, type ReactNode } from 'react';

/** False around another person's turns, whose cost pages only they can open. */
export const OwnTurnsContext = createContext(true);

export function CostLink({ turnId, children }: { turnId: string; children: string }): ReactNode {
  if (!use(OwnTurnsContext)) return <span className="text-ink-faint">{children}</span>;
  return (
    <Link
      href={`/turns/${turnId}/cost`}
      prefetch={false}
      title="See what it was spent on"
      className="text-ink-faint hover:text-ink hover:underline"
    >
      {children}
    </Link>
  );
}
