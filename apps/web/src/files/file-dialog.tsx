import type { ColumnProfile, FileRef, ReadOptions, TableProfile } from '@capstan/client';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { isGone } from '../api/errors.ts';
import { describeCount } from '../cost/figures.ts';
import { Loaded } from '../data/loaded.tsx';
import { useResource } from '../data/use-resource.ts';
import { buttonClass } from '../ui/button.tsx';
import { Callout } from '../ui/callout.tsx';
import { InfoDialog } from '../ui/dialog.tsx';
import { Table, type Column } from '../ui/table.tsx';
import {
  describeFile,
  describeShape,
  isOpenQuestion,
  isPicture,
  notesOf,
} from './describe-file.ts';
import { FileLink } from './file-chip.tsx';
import { Picture } from './picture.tsx';
import { RereadForm } from './reread-form.tsx';

const COLUMNS: Column<ColumnProfile>[] = [
  { title: 'Column', cell: ({ name }) => <span className="font-medium">{name}</span> },
  { title: 'Type', cell: ({ type }) => type.toLowerCase(), className: 'text-ink-soft' },
  { title: 'Empty', cell: ({ nulls }) => describeCount(nulls), figures: true },
  { title: 'Values', cell: describeValues, className: 'text-ink-soft' },
];

interface FileDialogProps {
  threadId: string;
  file: FileRef;
  onReread: (file: FileRef, options: ReadOptions) => Promise<void>;
  onClose: () => void;
}

/** All that is known of a file: how it was read, and the columns of its tables. */
export function FileDialog({ threadId, file, onReread, onClose }: FileDialogProps): ReactNode {
  const details = useResource(
    (client) =>
      client.files.get(threadId, file.id).catch((error: unknown) => {
        if (isGone(error)) return null;
        throw error;
      }),
    file.id,
  );
  const reading = details.data?.reading;
  const tables = reading?.kind === 'tables' ? reading.tables : [];
  const notes = notesOf(reading);
  return (
    <InfoDialog wide title={file.path} description={describeFile(file, reading)} onClose={onClose}>
      <Loaded resource={details} what="the file">
        {(known) =>
          known ? (
            <>
              {!known.current && (
                <Callout title="This is an earlier version">
                  The workspace's file has since been changed or removed.
                </Callout>
              )}
              {notes.length > 0 && (
                <Callout tone="warning" title="How this file was read">
                  {notes.join('\n')}
                </Callout>
              )}
              {isPicture(file) && <Picture file={file} />}
              {tables.map((table) => (
                <TableShape key={table.name} table={table} />
              ))}
              {known.current && known.origin === 'upload' && tables.length > 0 && (
                <RereadForm
                  unfolded={notes.some(isOpenQuestion)}
                  onReread={(options) => onReread(file, options)}
                />
              )}
              <FileLink file={file} className={buttonClass({ size: 'small' })}>
                <Download size={14} />
                Download
              </FileLink>
            </>
          ) : (
            <Callout title="This file is no longer kept">
              It was deleted, or this version made room for later ones.
            </Callout>
          )
        }
      </Loaded>
    </InfoDialog>
  );
}

function TableShape({ table }: { table: TableProfile }): ReactNode {
  const { name, sheet, columns } = table;
  return (
    <section className="space-y-1.5 text-small">
      <h3 className="wrap-anywhere text-ink-faint">
        <code className="font-medium text-ink">{name}</code>
        {sheet !== undefined && ` · sheet “${sheet}”`} · {describeShape(table)}
      </h3>
      <Table label={name} rows={columns} rowKey={(column) => column.name} columns={COLUMNS} />
    </section>
  );
}

function describeValues({ type, min, max, examples }: ColumnProfile): string {
  const hasRange = type !== 'VARCHAR' && min !== undefined && max !== undefined && min !== max;
  return hasRange ? `${min} to ${max}` : examples.join(', ');
}
