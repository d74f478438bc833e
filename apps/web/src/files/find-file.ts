import type { FileRef } from '@capstan/client';

// Models put these before a path, from habits learnt in other products.
const LOCAL_SCHEME = /^(sandbox|file|attachment):\/*/i;
const REMOTE = /^([a-z][a-z\d+.-]*:|\/\/)/i;

/** The file that a link or an image in a model's text names. Of two at one path, the first. */
export function findFile(address: string, files: readonly FileRef[]): FileRef | undefined {
  const local = address.replace(LOCAL_SCHEME, '/');
  if (REMOTE.test(local)) return undefined;
  for (const path of [decoded(local), local].flatMap(readingsOf)) {
    const file = files.find((each) => each.path === path);
    if (file) return file;
  }
  return undefined;
}

/** An absolute path begins with the workspace's own folder, whatever the model takes that to be. */
function readingsOf(path: string): string[] {
  const segments = path.split('/').filter((segment) => segment !== '' && segment !== '.');
  if (!path.startsWith('/')) return [segments.join('/')];
  return segments.map((_, start) => segments.slice(start).join('/'));
}

function decoded(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}
