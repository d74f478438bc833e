import type { FileRef } from '@capstan/client';
import { clsx } from 'clsx';
import { useState, type ReactNode } from 'react';
import { Button } from '../ui/button.tsx';
import { isPicture } from './describe-file.ts';
import { FileChip } from './file-chip.tsx';
import { FileNotes } from './file-notes.tsx';
import { Picture } from './picture.tsx';

// Code can write thousands of files, and each picture is a request.
const SHOWN_AT_A_TIME = 12;

interface FileListProps {
  label: string;
  files: FileRef[];
  /** They came with the person's message, and stand on its side. */
  sent?: boolean;
}

/** Files as chips, with the pictures among them and the reader's notes. */
export function FileList({ label, files, sent }: FileListProps): ReactNode {
  const [count, setCount] = useState(SHOWN_AT_A_TIME);
  if (files.length === 0) return null;
  const shown = files.slice(0, count);
  const row = clsx('flex flex-wrap items-start gap-2 empty:hidden', sent && 'justify-end');
  return (
    <div role="group" aria-label={label} className="flex flex-col gap-2">
      <div className={row}>
        {shown.filter(isPicture).map((file) => (
          <Picture key={file.id} file={file} small={sent} />
        ))}
      </div>
      <ul className={row}>
        {shown.map((file) => (
          <FileChip key={file.id} file={file} />
        ))}
      </ul>
      {files.length > count && (
        <div className={row}>
          <Button variant="quiet" size="small" onClick={() => setCount(count * 4)}>
            Show more of the {files.length} files
          </Button>
        </div>
      )}
      <FileNotes files={shown} className={sent ? 'ms-auto max-w-[85%]' : undefined} />
    </div>
  );
}
