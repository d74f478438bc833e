import { describeRunTime, type PreviewRequest } from '@capstan/client';
import type { ReactNode } from 'react';
import { useResource } from '../data/use-resource.ts';
import { Faint } from '../ui/faint.tsx';
import { RelativeTime } from '../ui/relative-time.tsx';

/** The server's own word on when a cadence fires, on the clock of its time zone. */
export function NextRuns(request: PreviewRequest): ReactNode {
  const { data, error } = useResource(
    async (client) => ({ ...request, ...(await client.schedules.preview(request)) }),
    request,
  );
  if (error) return <p className="wrap-anywhere text-danger">{error}</p>;
  if (!data) return <Faint>Working out the next runs…</Faint>;
  return (
    <ol aria-label="Next runs" className="space-y-1 tabular-nums">
      {data.runs.map((run) => (
        <li key={run} className="flex flex-wrap justify-between gap-x-4">
          {describeRunTime(run, data.timeZone)}
          <Faint>
            <RelativeTime time={run} />
          </Faint>
        </li>
      ))}
    </ol>
  );
}
