import type { FileRef, Reading } from '@capstan/client';
import { clsx } from 'clsx';
import { Download, File, FileText, FileWarning, ImageIcon, Table2 } from 'lucide-react';
import { use, type ReactNode } from 'react';
import { buttonClass } from '../ui/button.tsx';
import { describeFile, isPicture, notesOf } from './describe-file.ts';
import { currentOf, FileScopeContext } from './file-scope.ts';

const ICONS = {
  tables: Table2,
  document: FileText,
  image: ImageIcon,
  unreadable: FileWarning,
  other: File,
};

export const CHIP_CLASS =
  'flex h-11 max-w-full min-w-0 items-center gap-1 rounded-xl border bg-raised pe-1.5';

export function ChipLabel(props: { icon: ReactNode; name: string; detail: ReactNode }): ReactNode {
  return (
    <span className="flex min-w-0 items-center gap-2.5 ps-3 pe-1 text-start">
      <span className="text-ink-faint">{props.icon}</span>
      <span className="min-w-0 leading-4">
        <bdi className="block truncate text-small leading-4.5 font-medium">{props.name}</bdi>
        <span className="block truncate text-xs text-ink-faint">{props.detail}</span>
      </span>
    </span>
  );
}

interface FileChipProps {
  file: FileRef;
  /** For a row of a list, which has its own border. */
  plain?: boolean;
  /** Buttons, in place of the one that downloads. */
  children?: ReactNode;
}

/** A file's name and shape. A click shows all that is known of it. */
export function FileChip({ file, plain, children }: FileChipProps): ReactNode {
  const scope = use(FileScopeContext);
  const reading = currentOf(file, scope?.files)?.reading;
  return (
    <li className={plain ? 'flex h-12 items-center gap-1 pe-1.5' : clsx(CHIP_CLASS, 'sm:max-w-80')}>
      <button
        type="button"
        title={file.path}
        className="h-full min-w-0 flex-1 rounded-xl -outline-offset-2"
        onClick={() => scope?.showDetails(file)}
      >
        <ChipLabel
          icon={iconOf(file, reading)}
          name={file.path}
          detail={describeFile(file, reading)}
        />
      </button>
      {children ?? <DownloadButton file={file} />}
    </li>
  );
}

function iconOf(file: FileRef, reading: Reading | undefined): ReactNode {
  const Icon = ICONS[reading?.kind ?? (isPicture(file) ? 'image' : 'other')];
  return <Icon size={17} className={notesOf(reading).length > 0 ? 'text-warning' : undefined} />;
}

export function DownloadButton({ file }: { file: FileRef }): ReactNode {
  return (
    <FileLink
      file={file}
      label={`Download ${file.path}`}
      className={buttonClass({ variant: 'quiet', size: 'smallIcon' })}
    >
      <Download size={15} />
    </FileLink>
  );
}

interface FileLinkProps {
  file: FileRef;
  label?: string;
  className?: string;
  children: ReactNode;
}

/** Saves a file. The content never becomes a document of this origin, as a `blob:` address would. */
export function FileLink({ file, label, className, children }: FileLinkProps): ReactNode {
  const href = use(FileScopeContext)?.urlOf(file);
  return (
    <a href={href} download aria-label={label} title={label ?? file.path} className={className}>
      {children}
    </a>
  );
}
