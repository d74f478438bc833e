import { reportPath, type ReportVersion } from '@capstan/client';
import Link from 'next/link';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { Loaded } from '../data/loaded.tsx';
import { useAction } from '../data/use-action.ts';
import { usePagedResource } from '../data/use-resource.ts';
import { useWorkspace } from '../session/session.tsx';
import { Badge } from '../ui/badge.tsx';
import { Button, buttonClass } from '../ui/button.tsx';
import { Failure } from '../ui/callout.tsx';
import { InfoDialog } from '../ui/dialog.tsx';
import { RelativeTime } from '../ui/relative-time.tsx';
import { Table, type Column } from '../ui/table.tsx';
import type { ReportDialogProps } from './dialog-props.ts';
import { whileQueriesRun } from './patience.ts';

const COLUMNS: Column<ReportVersion>[] = [
  {
    title: 'Version',
    cell: ({ version }) => <span className="font-medium">Version {version}</span>,
  },
  { title: 'Title', cell: ({ title }) => <bdi>{title}</bdi> },
  { title: 'Change', cell: describeChange },
  { title: 'Saved', cell: ({ createdAt }) => <RelativeTime time={createdAt} /> },
];

function describeChange({ version, changed, restoredFrom }: ReportVersion): string {
  if (restoredFrom !== null) return `Restored version ${restoredFrom}`;
  if (version === 1) return 'Created';
  return `Changed its ${changed.map((part) => (part === 'rows' ? 'panels' : part)).join(', ')}`;
}

export function VersionsDialog({ report, onChanged, onClose }: ReportDialogProps): ReactNode {
  const { id, may } = report;
  const { client } = useWorkspace();
  const router = useRouter();
  const versions = usePagedResource((_client, page) => client.reports.versions(id, page), id);
  const restore = useAction(async (version: number) => {
    await client.reports.restore(id, version, whileQueriesRun());
    router.push(reportPath(id));
    await onChanged();
    onClose();
  });

  function actions({ version }: ReportVersion): ReactNode {
    if (version === versions.data?.[0]?.version) return <Badge tone="accent">Latest</Badge>;
    return (
      <>
        <Link
          href={`${reportPath(id)}?version=${version}`}
          aria-label={`View version ${version}`}
          className={buttonClass({ variant: 'quiet', size: 'small' })}
          onClick={onClose}
        >
          View
        </Link>
        <Button
          size="small"
          aria-label={`Restore version ${version}`}
          disabled={!may.edit || restore.pending}
          onClick={() => restore.run(version)}
        >
          Restore
        </Button>
      </>
    );
  }

  return (
    <InfoDialog
      wide
      title="Versions"
      description="Restoring a version saves it as a new one, so none is lost."
      onClose={onClose}
    >
      <Failure error={restore.error} />
      <Loaded resource={versions} what="the versions">
        {(rows) => (
          <Table
            label="Versions"
            rows={rows}
            rowKey={({ version }) => String(version)}
            columns={COLUMNS}
            actions={actions}
          />
        )}
      </Loaded>
    </InfoDialog>
  );
}
