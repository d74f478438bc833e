'use client';

import {
  allPages,
  describeRunTime,
  isRunOver,
  schedulePath,
  type Capstan,
  type Schedule,
  type ScheduleRun,
} from '@capstan/client';
import { ArrowLeft } from 'lucide-react';
import Link from 'next/link';
import { useParams, useRouter } from 'next/navigation';
import { useEffect, type ReactNode } from 'react';
import { ExchangeView } from '../chat/exchange-view.tsx';
import { OwnTurnsContext } from '../cost/cost-link.tsx';
import { Loaded } from '../data/loaded.tsx';
import { usePolling } from '../data/use-polling.ts';
import { useResource } from '../data/use-resource.ts';
import { useWorkspace } from '../session/session.tsx';
import { chatPath } from '../shell/chat-route.ts';
import { PageHeader } from '../shell/shell.tsx';
import { exchangesOf, type Exchange } from '../state/exchange.ts';
import { buttonClass } from '../ui/button.tsx';
import { PageBody } from '../ui/page.tsx';
import { RunBadge } from './badges.tsx';
import { paceOf } from './pace.ts';
import { RunRemarks } from './run-remarks.tsx';

interface RunRecord {
  schedule: Schedule;
  run: ScheduleRun;
  exchanges: Exchange[];
}

/** A run's lasting address. Its owner is taken on to its thread, which has their files and cards. */
export function RunPage(): ReactNode {
  const { id, runId } = useParams<{ id: string; runId: string }>();
  const workspace = useWorkspace();
  const router = useRouter();
  const record = useResource((client) => loadRecord(client, id, runId), [id, runId]);
  const { schedule, run } = record.data ?? {};
  usePolling(record.refresh, run && !isRunOver(run) ? paceOf([run]) : undefined);

  const isOwn = schedule?.owner.id === workspace.me.id && workspace.may('chat');
  const ownThreadId = isOwn ? run?.threadId : undefined;
  useEffect(() => {
    // If this fails, the note stays unread, which says all that there is to say.
    if (isOwn) workspace.notes.markAllRead(runId).catch(() => {});
  }, [workspace, isOwn, runId]);
  useEffect(() => {
    if (ownThreadId) router.replace(chatPath(ownThreadId));
  }, [router, ownThreadId]);

  return (
    <>
      <PageHeader title={schedule?.name ?? 'Run'}>
        <Link href={schedulePath(id)} className={buttonClass({ variant: 'quiet', size: 'small' })}>
          <ArrowLeft size={14} />
          Schedule
        </Link>
      </PageHeader>
      <PageBody narrow>
        <Loaded resource={record} what="the run">
          {(found) => !ownThreadId && <RecordView {...found} />}
        </Loaded>
      </PageBody>
    </>
  );
}

function RecordView({ schedule, run, exchanges }: RunRecord): ReactNode {
  return (
    <>
      <section aria-label="Run" className="space-y-1.5 rounded-xl border bg-raised p-4">
        <p className="flex flex-wrap items-center justify-between gap-2">
          <span className="min-w-0 font-medium wrap-anywhere">
            {describeRunTime(run.dueAt, schedule.timeZone)}, for <bdi>{schedule.owner.name}</bdi>
          </span>
          <RunBadge status={run.status} />
        </p>
        <RunRemarks run={run} />
      </section>
      <div className="space-y-6 unbounded-text">
        <OwnTurnsContext value={false}>
          {exchanges.map((exchange) => (
            <ExchangeView key={exchange.turnId} exchange={exchange} interrupts={[]} />
          ))}
        </OwnTurnsContext>
      </div>
    </>
  );
}

async function loadRecord({ schedules }: Capstan, id: string, runId: string): Promise<RunRecord> {
  const [schedule, run] = await Promise.all([schedules.get(id), schedules.getRun(id, runId)]);
  // Read after the run, so that the messages of one that is over are final.
  const messages = run.threadId
    ? await allPages((page) => schedules.listRunMessages(id, runId, page))
    : [];
  return { schedule, run, exchanges: exchangesOf(messages) };
}
