export const MAX_NAME_BYTES = 255;
// macOS allows 1,024 bytes, of which the way to the workspace takes its share.
const MAX_PATH_BYTES = 700;

/** A manifest holds only files, so an empty folder is kept as an empty file of this name in it. */
export const FOLDER_MARK = '.empty-folder';

export function isFolderMark(path: string): boolean {
  return path.endsWith(`/${FOLDER_MARK}`);
}

/** Whether a path stays inside its workspace, and can be both stored and put on a disk. */
export function isWorkspacePath(path: string): boolean {
  const isName = (name: string): boolean =>
    !['', '.', '..'].includes(name) && byteLength(name) <= MAX_NAME_BYTES;
  return (
    path.isWellFormed() &&
    !/\p{Cc}/u.test(path) &&
    byteLength(path) <= MAX_PATH_BYTES &&
    path.split('/').every(isName)
  );
}

function byteLength(text: string): number {
  return new TextEncoder().encode(text).length;
}
