import {
  inertJson,
  receiptOf,
  type BlobRef,
  type Exchange,
  type FileListing,
  type FileOrigin,
  type ListedFile,
  type TurnCommand,
  type WorkspaceFile,
} from '@capstan/contracts';
import { mayBePoison } from '../history/history.ts';
import { filesRoom, type FilesRoom } from './files-room.ts';

/** A file of a workspace's manifest. */
export interface HeldFile extends WorkspaceFile {
  parts: BlobRef[];
}

type Asked = Pick<TurnCommand, 'agent' | 'profile' | 'files'>;

const MAX_GONE = 50;
const RANKS: Record<FileOrigin, number> = { upload: 0, result: 1, tool: 2, trace: 3 };
const MAX_TRACES = 12;
const NAMES_SHARE = 0.7;

/** The whole workspace, for a model that is shown no history. */
export function listWorkspace(manifest: HeldFile[], asked: Asked): FileListing {
  return listingOf(manifest, asked, { isNew: () => true, mayAttach: () => true });
}

/**
 * What a turn's model has not been told in its history. Earlier messages keep their own listings,
 * so each request still begins with the one before.
 */
export function listNews(manifest: HeldFile[], asked: Asked, history: Exchange[]): FileListing {
  const told = new Map<string, string>();
  const counted = new Set<string>();
  for (const { files, unlisted, gone } of history.flatMap((one) => standingListing(one) ?? [])) {
    for (const path of gone) told.delete(path);
    for (const { receipt, version } of files) told.set(receipt.path, version);
    for (const version of unlisted) counted.add(version);
  }
  const suspects = suspectsIn(history);
  const isNamed = ({ id }: HeldFile): boolean => asked.files?.includes(id) ?? false;
  const isKnown = (file: HeldFile): boolean =>
    told.get(file.path) === versionOf(file) || counted.has(versionOf(file));

  const paths = new Set(manifest.map(({ path }) => path));
  return {
    ...listingOf(manifest, asked, {
      isNew: (file) => isNamed(file) || !isKnown(file),
      mayAttach: (file) => isNamed(file) || !suspects.has(file.id),
    }),
    gone: [...told.keys()].filter((path) => !paths.has(path)).slice(0, MAX_GONE),
  };
}

/** History cuts or withholds a message that was not answered, so its files go with the next one. */
export function standingListing({ files, transcript }: Exchange): FileListing | undefined {
  return transcript.error || transcript.status === 'cancelled' ? undefined : files;
}

/** Content that may have made a request fail, and would make every later one fail too. */
function suspectsIn(history: Exchange[]): Set<string> {
  const refused = history.filter(
    ({ transcript }, at) => transcript.error?.code === 'too_large' || mayBePoison(history, at),
  );
  return new Set(refused.flatMap(({ files }) => files?.files.map(({ id }) => id) ?? []));
}

function listingOf(
  manifest: HeldFile[],
  { agent, profile, files: named = [] }: Asked,
  { isNew, mayAttach }: Record<'isNew' | 'mayAttach', (file: HeldFile) => boolean>,
): FileListing {
  // Without tools, a trace holds only what its step wrote.
  const held = manifest.filter(({ origin }) => origin !== 'trace' || agent.tools.length > 0);
  const rankOf = ({ id, origin }: HeldFile): number => (named.includes(id) ? -1 : RANKS[origin]);
  const wanted = held
    .filter(isNew)
    .toReversed()
    .toSorted((left, right) => rankOf(left) - rankOf(right));

  const room = filesRoom(profile);
  // The rest of the room is for the columns and notes of those that are chosen.
  const chosen = asManyAsFit(wanted, room.receipts * NAMES_SHARE);
  const attached = attachable(
    chosen.filter((file) => rankOf(file) <= RANKS.upload && mayAttach(file)),
    room,
  );
  const shares = sharesOf(chosen, room.receipts);
  const files = held.flatMap((file): ListedFile[] => {
    const share = shares.get(file);
    if (share === undefined) return [];
    const content = attached.has(file) ? file.parts[0] : undefined;
    return [{ id: file.id, version: versionOf(file), receipt: receiptOf(file, share), content }];
  });
  return {
    files,
    unlisted: wanted.slice(chosen.length).map(versionOf),
    gone: [],
    hasReceipts: held.some(({ origin }) => origin === 'result' || origin === 'trace'),
  };
}

/** A table is renamed when the file that had its name is deleted. */
function versionOf({ id, reading }: HeldFile): string {
  const tables = reading?.kind === 'tables' ? reading.tables : [];
  return [id, ...tables.map(({ name }) => name)].join(' ');
}

function asManyAsFit(files: HeldFile[], room: number): HeldFile[] {
  let [left, traces] = [room, 0];
  const over = files.findIndex((file) => {
    left -= lengthOf(file, 0);
    return left < 0 || (file.origin === 'trace' && ++traces > MAX_TRACES);
  });
  return over < 0 ? files : files.slice(0, Math.max(over, 1));
}

/** Short receipts are whole, and the long ones share what is left. */
function sharesOf(files: HeldFile[], room: number): Map<HeldFile, number> {
  const shares = new Map<HeldFile, number>();
  const whole = new Map(files.map((file) => [file, lengthOf(file, room)]));
  let left = room;
  for (const [file] of [...whole].toSorted(([, shorter], [, longer]) => shorter - longer)) {
    const share = left / (files.length - shares.size);
    shares.set(file, share);
    left -= lengthOf(file, share);
  }
  return shares;
}

function lengthOf(file: HeldFile, room: number): number {
  return inertJson(receiptOf(file, room)).length;
}

function attachable(files: HeldFile[], room: FilesRoom): Set<HeldFile> {
  let { images, text } = room;
  return new Set(
    files.filter(({ reading }) => {
      if (reading?.kind === 'image') return images-- > 0;
      if (reading?.kind !== 'document' || reading.characters === 0) return false;
      if (reading.characters > Math.min(text, room.document)) return false;
      text -= reading.characters;
      return true;
    }),
  );
}
