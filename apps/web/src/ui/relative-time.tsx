import { useEffect, useState, type ReactNode } from 'react';
import { describeTime } from './describe-time.ts';

const TICK_MS = 10_000;

/** The time, kept fresh to within a tick. */
export function useNow(tickMs = TICK_MS): Date {
  const [now, setNow] = useState(() => new Date());
  useEffect(() => {
    const timer = setInterval(() => setNow(new Date()), tickMs);
    return () => clearInterval(timer);
  }, [tickMs]);
  return now;
}

/** `time` is in ISO form. Pointing at it shows it exactly. */
export function RelativeTime({ time }: { time: string }): ReactNode {
  const date = new Date(time);
  return (
    <time dateTime={time} title={date.toLocaleString()} className="whitespace-nowrap">
      {describeTime(date, useNow())}
    </time>
  );
}
