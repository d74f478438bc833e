import type { ReactNode } from 'react';

/** For a value that is missing, or that nobody set. */
export function Faint({ children }: { children: ReactNode }): ReactNode {
  return <span className="text-ink-faint">{children}</span>;
}
