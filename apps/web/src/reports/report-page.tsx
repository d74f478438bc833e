'use client';

import { reportPath, type Report } from '@capstan/client';
import { useParams, useRouter, useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { Loaded } from '../data/loaded.tsx';
import { useAction } from '../data/use-action.ts';
import { useResource } from '../data/use-resource.ts';
import { useWorkspace } from '../session/session.tsx';
import { PageHeader } from '../shell/shell.tsx';
import { Button } from '../ui/button.tsx';
import { Callout, Failure } from '../ui/callout.tsx';
import { PageBody } from '../ui/page.tsx';
import { RelativeTime } from '../ui/relative-time.tsx';
import { whileQueriesRun } from './patience.ts';
import { ReportActions } from './report-actions.tsx';
import { ReportView } from './report-view.tsx';
import { SpaceBadge } from './space-badge.tsx';

export function ReportPage(): ReactNode {
  const { id } = useParams<{ id: string }>();
  const version = Number(useSearchParams().get('version')) || undefined;
  const resource = useResource((client) => client.reports.get(id, version), [id, version]);
  const { data: report, refresh } = resource;
  return (
    <>
      <PageHeader title={report?.definition.title ?? 'Report'} />
      <PageBody
        description={report && <About report={report} />}
        actions={report && <ReportActions report={report} onChanged={refresh} />}
      >
        <Loaded resource={resource} what="the report">
          {(shown) => (
            <>
              {shown.version < shown.latestVersion && <EarlierVersion report={shown} />}
              <ReportView key={`${shown.id}/${shown.version}`} report={shown} reload={refresh} />
            </>
          )}
        </Loaded>
      </PageBody>
    </>
  );
}

function About({ report }: { report: Report }): ReactNode {
  const { definition, space, owner, version, latestVersion, updatedAt } = report;
  return (
    <>
      <span dir="auto" className="mb-1.5 block wrap-anywhere empty:hidden">
        {definition.description}
      </span>
      <span className="flex flex-wrap items-center gap-x-2 text-small text-ink-faint">
        <SpaceBadge space={space} />
        <span className="min-w-0 wrap-anywhere">
          Version {version} by <bdi>{owner.name}</bdi>
          {version === latestVersion && (
            <>
              , <RelativeTime time={updatedAt} />
            </>
          )}
        </span>
      </span>
    </>
  );
}

function EarlierVersion({ report }: { report: Report }): ReactNode {
  const { id, version, latestVersion, may } = report;
  const { client } = useWorkspace();
  const router = useRouter();
  const showLatest = (): void => router.push(reportPath(id));
  const restore = useAction(() =>
    client.reports.restore(id, version, whileQueriesRun()).then(showLatest),
  );
  const actions = (
    <>
      <Button size="small" onClick={showLatest}>
        Show the latest
      </Button>
      {may.edit && (
        <Button
          size="small"
          variant="primary"
          disabled={restore.pending}
          onClick={() => restore.run()}
        >
          Restore this version
        </Button>
      )}
    </>
  );
  return (
    <>
      <Callout title={`This is version ${version} of ${latestVersion}`} actions={actions}>
        Restoring it saves it as a new version, with the tables that it had.
      </Callout>
      <Failure error={restore.error} />
    </>
  );
}
