import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Row } from './lay-out.ts';

/** The distance from the row's start to the middle of a lane. */
export function offsetOf(lane: number): string {
  return `calc(0.5rem + ${lane} * var(--lane))`;
}

/** A row's part of the graph's edges. They are borders, so they stretch when a step is opened. */
export function Edges({ row }: { row: Row }): ReactNode {
  const { lane, from, passing, hasDependents } = row;
  return (
    <div aria-hidden className="absolute inset-0 opacity-55 *:absolute *:border-ink-faint">
      {passing.map((each) => (
        <div key={each} className="inset-y-0 border-l" style={{ left: offsetOf(each) }} />
      ))}
      {hasDependents && (
        <div className="top-(--node) bottom-0 border-l" style={{ left: offsetOf(lane) }} />
      )}
      {from.map((source) => (
        <div
          key={source}
          className={clsx(
            'top-0 h-(--node)',
            source > lane ? 'rounded-br-lg border-r' : 'border-l',
            source < lane && 'rounded-bl-lg',
            source !== lane && 'border-b',
          )}
          style={{
            left: offsetOf(Math.min(source, lane)),
            width: `calc(1px + ${Math.abs(source - lane)} * var(--lane))`,
          }}
        />
      ))}
    </div>
  );
}
