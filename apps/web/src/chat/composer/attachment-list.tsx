import { CircleAlert, X } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { useAction } from '../../data/use-action.ts';
import { describeSize } from '../../files/describe-file.ts';
import { CHIP_CLASS, ChipLabel, FileChip } from '../../files/file-chip.tsx';
import { FileNotes } from '../../files/file-notes.tsx';
import type { Attached, Attachments, Upload } from '../../state/attachments.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { Failure } from '../../ui/callout.tsx';
import { Spinner } from '../../ui/spinner.tsx';

interface AttachmentListProps {
  attachments: Attachments;
  onFiles: (files: File[]) => void;
}

/** The files of the next message: those that have arrived, are on their way, or have failed. */
export function AttachmentList({ attachments, onFiles }: AttachmentListProps): ReactNode {
  const { attached, uploads } = useStore(attachments.store);
  const remove = useAction((file: Attached) => attachments.remove(file));
  const underWay = uploads.filter(({ error }) => error === undefined);
  const failed = uploads.filter(({ error }) => error !== undefined);
  useWarningOnLeave(underWay.length > 0);

  if (attached.length + uploads.length === 0) return null;
  return (
    <div className="max-h-[30dvh] space-y-2 overflow-y-auto px-3 pt-3">
      {failed.map((upload) => (
        <UploadFailure
          key={upload.key}
          upload={upload}
          onDismiss={() => attachments.cancel(upload.key)}
          onRetry={() => {
            attachments.cancel(upload.key);
            onFiles([upload.content]);
          }}
        />
      ))}
      <Failure error={remove.error} />
      <ul aria-label="Attached files" className="flex flex-wrap gap-2 empty:hidden">
        {attached.map((file) => (
          <FileChip key={file.id} file={file}>
            <IconButton
              icon={X}
              size="smallIcon"
              label={`Remove ${file.path}`}
              disabled={remove.pending}
              onClick={() => remove.run(file)}
            />
          </FileChip>
        ))}
        {underWay.map((upload) => (
          <UploadChip
            key={upload.key}
            upload={upload}
            onCancel={() => attachments.cancel(upload.key)}
          />
        ))}
      </ul>
      <FileNotes files={attached} className="px-2" />
    </div>
  );
}

function UploadChip({ upload, onCancel }: { upload: Upload; onCancel: () => void }): ReactNode {
  const { name, size } = upload.content;
  const percent = Math.floor(upload.share * 100);
  const detail = percent < 100 ? `${percent}% of ${describeSize(size)}` : 'Reading…';
  return (
    <li className={`${CHIP_CLASS} relative overflow-hidden tabular-nums sm:max-w-80`}>
      <ChipLabel icon={<Spinner size={17} />} name={name} detail={detail} />
      <IconButton icon={X} size="smallIcon" label={`Cancel ${name}`} onClick={onCancel} />
      <div
        role="progressbar"
        aria-label={`Uploading ${name}`}
        aria-valuenow={percent}
        className="absolute start-0 bottom-0 h-0.5 min-w-1 bg-accent transition-[width]"
        style={{ width: `${percent}%` }}
      />
    </li>
  );
}

interface UploadFailureProps {
  upload: Upload;
  onRetry: () => void;
  onDismiss: () => void;
}

function UploadFailure({ upload, onRetry, onDismiss }: UploadFailureProps): ReactNode {
  const { content, error, mayRetry } = upload;
  return (
    <div
      role="alert"
      className="flex items-center gap-2 rounded-xl bg-danger-wash py-1.5 ps-3 pe-1.5 text-small"
    >
      <CircleAlert size={15} className="text-danger" />
      <p className="min-w-0 flex-1 wrap-anywhere text-ink-soft">
        <span className="font-medium text-danger">
          <bdi>{content.name}</bdi> was not added.
        </span>{' '}
        {error}
      </p>
      {mayRetry && (
        <Button variant="quiet" size="small" onClick={onRetry}>
          Try again
        </Button>
      )}
      <IconButton icon={X} size="smallIcon" label={`Dismiss ${content.name}`} onClick={onDismiss} />
    </div>
  );
}

/** Unlike a draft, an upload does not outlive its page. */
function useWarningOnLeave(isAtRisk: boolean): void {
  useEffect(() => {
    if (!isAtRisk) return undefined;
    const listening = new AbortController();
    const { signal } = listening;
    window.addEventListener('beforeunload', (event) => event.preventDefault(), { signal });
    return () => listening.abort();
  }, [isAtRisk]);
}
