import Link from 'next/link';
import type { ReactNode } from 'react';

export function CostLink({ turnId, children }: { turnId: string; children: string }): ReactNode {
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
