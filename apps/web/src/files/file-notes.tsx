import type { FileRef } from '@capstan/client';
import { clsx } from 'clsx';
import { TriangleAlert } from 'lucide-react';
import { use, type ReactNode } from 'react';
import { isOpenQuestion, notesOf } from './describe-file.ts';
import { currentOf, FileScopeContext } from './file-scope.ts';

/** What the reader has to say about some files. It stays in sight, so that nothing is misread silently. */
export function FileNotes(props: { files: FileRef[]; className?: string }): ReactNode {
  const scope = use(FileScopeContext);
  const notes = props.files.flatMap((file) =>
    notesOf(currentOf(file, scope?.files)?.reading).map((note) => ({ file, note })),
  );
  if (notes.length === 0) return null;
  return (
    <ul
      aria-label="Notes on the files"
      className={clsx('space-y-1 text-small text-ink-soft', props.className)}
    >
      {notes.map(({ file, note }, index) => (
        <li key={index} className="flex gap-2">
          <TriangleAlert size={14} className="mt-0.75 text-warning" />
          <span className="min-w-0 wrap-anywhere">
            {props.files.length > 1 && <bdi className="font-medium">{file.path}: </bdi>}
            {note}{' '}
            {isOpenQuestion(note) && (
              <button
                type="button"
                className="font-medium text-accent hover:underline"
                onClick={() => scope?.showDetails(file)}
              >
                Choose here
              </button>
            )}
          </span>
        </li>
      ))}
    </ul>
  );
}
