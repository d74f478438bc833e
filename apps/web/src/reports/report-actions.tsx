import { reportPath } from '@capstan/client';
import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { useWorkspace } from '../session/session.tsx';
import { Button } from '../ui/button.tsx';
import { ConfirmDialog, FormDialog } from '../ui/dialog.tsx';
import { Field, Input } from '../ui/field.tsx';
import type { ReportDialogProps } from './dialog-props.ts';
import { whileQueriesRun } from './patience.ts';
import { QueriesDialog } from './queries-dialog.tsx';
import { ShareDialog } from './share-dialog.tsx';
import { VersionsDialog } from './versions-dialog.tsx';

const DIALOGS = {
  Queries: QueriesDialog,
  Versions: VersionsDialog,
  Copy: CopyDialog,
  Delete: DeleteDialog,
  Share: ShareDialog,
};
type Action = keyof typeof DIALOGS;

export function ReportActions(props: Omit<ReportDialogProps, 'onClose'>): ReactNode {
  const { owner, may, definition, version, latestVersion } = props.report;
  const isOwn = useWorkspace().me.id === owner.id;
  const isLatest = version === latestVersion;
  const [open, setOpen] = useState<Action>();
  const offered: [Action, boolean][] = [
    ['Queries', definition.queries.length > 0],
    ['Versions', isOwn],
    ['Copy', isLatest],
    ['Delete', isLatest && may.remove],
    ['Share', isLatest && may.remove],
  ];
  const Dialog = open && DIALOGS[open];
  return (
    <>
      {offered.map(
        ([action, isOffered]) =>
          isOffered && (
            <Button
              key={action}
              size="small"
              variant={action === 'Share' ? 'secondary' : 'quiet'}
              onClick={() => setOpen(action)}
            >
              {action}
            </Button>
          ),
      )}
      {Dialog && <Dialog {...props} onClose={() => setOpen(undefined)} />}
    </>
  );
}

function CopyDialog({ report, onClose }: ReportDialogProps): ReactNode {
  const { client } = useWorkspace();
  const router = useRouter();
  const [title, setTitle] = useState(`Copy of ${report.definition.title}`.slice(0, 200));
  async function copy(): Promise<void> {
    const { id } = await client.reports.clone(report.id, { title, ...whileQueriesRun() });
    router.push(reportPath(id));
  }
  return (
    <FormDialog
      title="Copy this report"
      description="The copy is yours, and private."
      action="Copy"
      onSubmit={copy}
      onClose={onClose}
    >
      <Field label="Title">
        <Input required maxLength={200} value={title} onValueChange={setTitle} />
      </Field>
    </FormDialog>
  );
}

function DeleteDialog({ report, onClose }: ReportDialogProps): ReactNode {
  const { client } = useWorkspace();
  const router = useRouter();
  return (
    <ConfirmDialog
      title="Delete this report?"
      action="Delete"
      onConfirm={() => client.reports.delete(report.id).then(() => router.replace('/reports'))}
      onClose={onClose}
    >
      “{report.definition.title}” goes for good, with all of its versions and the tables that it
      keeps.
    </ConfirmDialog>
  );
}
