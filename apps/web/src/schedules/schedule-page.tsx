'use client';

import {
  describeApprovals,
  describeCadence,
  describeLimits,
  describeRunTime,
  type Schedule,
} from '@capstan/client';
import { useParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { Loaded } from '../data/loaded.tsx';
import { usePolling } from '../data/use-polling.ts';
import { usePagedResource, useResource } from '../data/use-resource.ts';
import { useWorkspace } from '../session/session.tsx';
import { PageHeader } from '../shell/shell.tsx';
import { LabelledLines } from '../ui/labelled-lines.tsx';
import { PageBody, Section } from '../ui/page.tsx';
import { paceOf } from './pace.ts';
import { RunsTable } from './runs-table.tsx';
import { ScheduleActions } from './schedule-actions.tsx';
import { Standing, WaitingRun } from './standing.tsx';

const RUNS_A_PAGE = 20;

export function SchedulePage(): ReactNode {
  const { id } = useParams<{ id: string }>();
  const { me } = useWorkspace();
  const schedule = useResource((client) => client.schedules.get(id), id);
  const runs = usePagedResource(
    (client, page) => client.schedules.listRuns(id, { ...page, limit: RUNS_A_PAGE }),
    id,
  );
  const pace = schedule.data && paceOf([schedule.data.lastRun]);
  usePolling(schedule.refresh, pace);
  usePolling(runs.refresh, pace);
  const refresh = (): Promise<unknown> => Promise.all([schedule.refresh(), runs.refresh()]);

  return (
    <>
      <PageHeader title={schedule.data?.name ?? 'Schedule'} />
      <PageBody>
        <Loaded resource={schedule} what="the schedule">
          {(shown) => (
            <>
              {shown.owner.id === me.id ? (
                <ScheduleActions key={shown.id} schedule={shown} onChanged={refresh} />
              ) : (
                <p className="wrap-anywhere text-ink-soft">
                  This schedule belongs to <bdi>{shown.owner.name}</bdi>. Only they can change it.
                </p>
              )}
              <Standing schedule={shown} />
              <WaitingRun schedule={shown} />
              <Definition schedule={shown} />
              <Section title="Runs">
                <Loaded resource={runs} what="the runs">
                  {(rows) => <RunsTable runs={rows} timeZone={shown.timeZone} />}
                </Loaded>
              </Section>
            </>
          )}
        </Loaded>
      </PageBody>
    </>
  );
}

function Definition({ schedule }: { schedule: Schedule }): ReactNode {
  const { prompt, agent, profile, cadence, timeZone, nextRunAt, approvals, budget } = schedule;
  return (
    <div className="grid gap-x-8 gap-y-4 rounded-xl border bg-raised p-4 lg:grid-cols-2">
      <LabelledLines
        className="sm:[&_dt]:w-20"
        lines={[
          ['Repeats', describeCadence(cadence, timeZone)],
          ['Next run', nextRunAt ? describeRunTime(nextRunAt, timeZone) : 'None'],
          ['Agent', profile ? `${agent.name}, with the profile ${profile}` : agent.name],
          ['Approvals', describeApprovals(approvals)],
          ['Limits', describeLimits(budget) || 'The agent’s'],
        ]}
      />
      <section
        aria-label="Prompt"
        dir="auto"
        tabIndex={0}
        className="max-h-48 overflow-y-auto rounded-lg bg-sunken px-3 py-2 wrap-anywhere whitespace-pre-wrap unbounded-text"
      >
        {prompt}
      </section>
    </div>
  );
}
