import type { WorkspaceFile } from '@capstan/client';
import { Files, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { Loaded } from '../data/loaded.tsx';
import { useLoading, useResource } from '../data/use-resource.ts';
import type { Conversation } from '../state/conversation.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { ConfirmDialog, InfoDialog } from '../ui/dialog.tsx';
import { Disclosure } from '../ui/disclosure.tsx';
import { EmptyState } from '../ui/empty-state.tsx';
import { LimitBar } from '../ui/limit-bar.tsx';
import { Section } from '../ui/page.tsx';
import { counted, describeSize } from './describe-file.ts';
import { DownloadButton, FileChip } from './file-chip.tsx';

const GROUPS: Record<WorkspaceFile['origin'], string> = {
  upload: 'Uploaded',
  tool: 'Made by code',
  result: 'Large results of tools',
  trace: "Records of plans' steps",
};

interface FilesPanelProps {
  conversation: Conversation;
  threadId: string;
}

/** The header's way into a thread's workspace. */
export function FilesButton(props: FilesPanelProps): ReactNode {
  const { data = [], error } = useStore(props.conversation.files.listing.store);
  const [open, setOpen] = useState(false);
  // Every planned turn leaves traces, which few people look for.
  const count = data.filter(({ origin }) => origin !== 'trace').length;
  return (
    <>
      {(data.length > 0 || error) && (
        <Button variant="quiet" size="small" onClick={() => setOpen(true)}>
          <Files size={15} />
          {count > 0 ? counted(count, 'file') : 'Files'}
        </Button>
      )}
      {open && (
        <InfoDialog
          title="Files of this chat"
          description="Code that runs here can read and change them. They are deleted with the chat."
          onClose={() => setOpen(false)}
        >
          <FilesPanel {...props} />
        </InfoDialog>
      )}
    </>
  );
}

function FilesPanel({ conversation, threadId }: FilesPanelProps): ReactNode {
  const listing = useLoading(conversation.files.listing);
  const [toDelete, setToDelete] = useState<WorkspaceFile>();
  return (
    <>
      <Loaded resource={listing} what="the files">
        {(files) => (
          <>
            <Quota threadId={threadId} files={files} />
            {files.length === 0 && <EmptyState icon={Files} title="No files any more" />}
            {Object.entries(GROUPS).map(([origin, title]) => (
              <FileGroup
                key={origin}
                title={title}
                folded={origin === 'trace'}
                files={files.filter((file) => file.origin === origin)}
                onDelete={setToDelete}
              />
            ))}
          </>
        )}
      </Loaded>
      {toDelete && (
        <ConfirmDialog
          title="Delete this file?"
          action="Delete"
          onConfirm={() => conversation.deleteFile(toDelete)}
          onClose={() => setToDelete(undefined)}
        >
          “{toDelete.path}” and its earlier versions will be deleted for good. Saved reports keep
          their data.
        </ConfirmDialog>
      )}
    </>
  );
}

function Quota({ threadId, files }: { threadId: string; files: WorkspaceFile[] }): ReactNode {
  const usage = useResource((client) => client.files.usage(threadId), threadId).data;
  if (!usage) return null;
  // Summed here, so that the bar agrees with the list at every moment.
  const used = files.reduce((sum, { size }) => sum + size, 0);
  const text = `${describeSize(used)} of ${describeSize(usage.quotaBytes)} used`;
  return (
    <div className="space-y-1.5">
      <LimitBar label="Quota" text={text} limit={usage.quotaBytes} used={used} reserved={0} />
      <p className="text-xs text-ink-faint">{text}</p>
    </div>
  );
}

interface FileGroupProps {
  title: string;
  folded: boolean;
  files: WorkspaceFile[];
  onDelete: (file: WorkspaceFile) => void;
}

function FileGroup({ title, folded, files, onDelete }: FileGroupProps): ReactNode {
  if (files.length === 0) return null;
  const list = (
    <ul className="divide-y rounded-xl border">
      {files.map((file) => (
        <FileChip key={file.id} file={file} plain>
          <DownloadButton file={file} />
          <IconButton
            icon={Trash2}
            size="smallIcon"
            label={`Delete ${file.path}`}
            onClick={() => onDelete(file)}
          />
        </FileChip>
      ))}
    </ul>
  );
  if (folded) return <Disclosure summary={`${title} (${files.length})`}>{list}</Disclosure>;
  return <Section title={title}>{list}</Section>;
}
