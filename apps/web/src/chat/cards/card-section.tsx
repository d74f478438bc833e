import type { ReactNode } from 'react';

interface CardSectionProps {
  title: string;
  aside?: ReactNode;
  children: ReactNode;
}

/** A titled part of a call's card, which scrolls when it is long. */
export function CardSection({ title, aside, children }: CardSectionProps): ReactNode {
  return (
    <div role="group" aria-label={title} className="px-3.5 py-2.5">
      <div className="mb-1 flex h-4 items-center justify-between gap-4 text-xs">
        <span className="font-medium text-ink-soft">{title}</span>
        {aside}
      </div>
      <div tabIndex={0} className="max-h-72 overflow-auto wrap-anywhere">
        {children}
      </div>
    </div>
  );
}

/** Text whose columns and indents matter. */
export function Preformatted({ children }: { children: ReactNode }): ReactNode {
  return (
    <pre dir="ltr" className="text-xs leading-relaxed">
      <code>{children}</code>
    </pre>
  );
}
