import type { Interrupt } from '@capstan/client';
import type { ReactNode } from 'react';
import { sourceCodeIn } from '../chat/cards/source-code.ts';
import { ExactValue } from './exact-value.tsx';
import { VisibleText } from './visible-text.tsx';

/** The whole call, with no box that scrolls, since that could hide the part that matters. */
export function CallView({ tool, args }: Pick<Interrupt, 'tool' | 'args'>): ReactNode {
  const source = sourceCodeIn(tool, args);
  const rest = source?.rest ?? args;
  const hasRest = Object.keys(rest).length > 0;
  return (
    <div dir="ltr" className="divide-y rounded-lg border bg-sunken text-small unbounded-text">
      <code className="block px-3 py-2 font-medium">
        <VisibleText text={tool} />
      </code>
      {(hasRest || !source) && (
        <div role="group" aria-label="Arguments" className="px-3 py-2">
          {hasRest ? (
            <ExactValue value={rest} />
          ) : (
            <span className="text-ink-faint">No arguments</span>
          )}
        </div>
      )}
      {source && (
        <pre
          role="group"
          aria-label={source.title}
          className="overflow-hidden px-3 py-2 text-xs leading-relaxed whitespace-break-spaces"
        >
          <VisibleText text={source.code} />
        </pre>
      )}
    </div>
  );
}
