import { normalize } from 'node:path/posix';
import { FOLDER_MARK, isWorkspacePath } from '@capstan/contracts';

/** Where code sees its workspace under bubblewrap, and so how a model may spell a path. */
const MOUNT = /^\/workspace(\/|$)/;

/** A model's path as the manifest spells it. The workspace itself is the empty path. */
export function readPath(given: string): string {
  const path = normalize(normalize(given).replace(MOUNT, '')).replace(/(?<=.)\/$/, '');
  if (path === '.') return '';
  const quoted = JSON.stringify(given.slice(0, 200));
  if (path.startsWith('/') || path.split('/').includes('..')) {
    throw new Error(`${quoted} is outside the workspace. Give a path such as "out/notes.txt".`);
  }
  if (!isWorkspacePath(path) || path.split('/').includes(FOLDER_MARK)) {
    throw new Error(`${quoted} cannot be a path: it is too long, reserved, or not plain text.`);
  }
  return path;
}
