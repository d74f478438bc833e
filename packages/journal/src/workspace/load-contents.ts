import type { FileListing } from '@capstan/contracts';
import { MAX_IMAGES } from '@capstan/models';
import { throughOutages, type Store } from '@capstan/store';

// Older ones would be compacted away, or left out of the request.
const MOST = { image: MAX_IMAGES, document: 64 };

/**
 * The newest of the parts that these listings attach, by file id. The journal only names them, so
 * no model is shown the content of a file that has been deleted since.
 */
export async function loadContents(
  store: Store,
  threadId: string,
  listings: FileListing[],
): Promise<Map<string, Buffer>> {
  const attached = listings.flatMap(({ files }) =>
    files.flatMap(({ id, receipt: { kind }, content }) => (content ? { id, kind, content } : [])),
  );
  if (attached.length === 0) return new Map();
  return throughOutages(async () => {
    const held = new Set((await store.files.list(threadId)).map(({ id }) => id));
    const wanted = Object.entries(MOST).flatMap(([kind, most]) =>
      attached.filter((file) => file.kind === kind && held.has(file.id)).slice(-most),
    );
    const loading = wanted.map(
      async ({ id, content }) => [id, await store.blobs.read(content)] as const,
    );
    return new Map(await Promise.all(loading));
  });
}
