import {
  allParts,
  isFolderMark,
  type TranscriptPart,
  type FileRef,
  type Transcript,
  type WorkspaceFile,
} from '@capstan/client';
import { createContext, use, useMemo } from 'react';
import { findFile } from './find-file.ts';

/** The workspace of the thread on screen. */
export interface FileScope {
  /** What it holds now. */
  files: WorkspaceFile[];
  urlOf: (file: FileRef) => string;
  showDetails: (file: FileRef) => void;
}

export const FileScopeContext = createContext<FileScope | undefined>(undefined);

/** What the calls of one turn made, newest first. */
export const TurnFilesContext = createContext<FileRef[]>([]);

export function filesMadeBy(parts: TranscriptPart[]): FileRef[] {
  return parts
    .flatMap((part) => (part.kind === 'tool' && part.files) || [])
    .filter(({ path }) => !isFolderMark(path));
}

export function useTurnFiles(transcript: Transcript): FileRef[] {
  const made = filesMadeBy(allParts(transcript));
  // A turn only ever adds to them, and a new list for each piece of text would redraw every link.
  // oxlint-disable-next-line react-hooks/exhaustive-deps
  return useMemo(() => made.toReversed(), [made.length]);
}

/** A turn's links keep to its own version of a file, also after a later turn has changed it. */
export function useNamedFile(address: unknown): FileRef | undefined {
  const scope = use(FileScopeContext);
  const own = use(TurnFilesContext);
  if (!scope || typeof address !== 'string') return undefined;
  return findFile(address, [...own, ...scope.files]);
}

/** What is known of a file, if the workspace still has that version. An upload may have been reread. */
export function currentOf(file: FileRef, files: WorkspaceFile[] = []): WorkspaceFile | undefined {
  return files.find(
    ({ id, path, size, origin }) =>
      id === file.id || (origin === 'upload' && path === file.path && size === file.size),
  );
}
