import type { FileRef } from '@capstan/client';
import { clsx } from 'clsx';
import { ImageOff } from 'lucide-react';
import { use, useState, type ReactNode } from 'react';
import { FileScopeContext } from './file-scope.ts';

interface PictureProps {
  file: FileRef;
  alt?: string;
  small?: boolean;
}

/** An image of the workspace. It has a white ground, since charts are often dark ink on nothing. */
export function Picture({ file, alt, small }: PictureProps): ReactNode {
  const url = use(FileScopeContext)?.urlOf(file);
  const [broken, setBroken] = useState<string>();
  if (!url) return null;
  if (broken === url) {
    return (
      <span className="inline-flex items-center gap-2 text-small wrap-anywhere text-ink-faint">
        <ImageOff size={15} />
        {file.path} cannot be shown: it was deleted, or is not a picture.
      </span>
    );
  }
  return (
    <img
      src={url}
      alt={alt || file.path}
      onError={() => setBroken(url)}
      className={clsx('max-w-full rounded-xl border bg-paper', small ? 'max-h-40' : 'max-h-96')}
    />
  );
}
