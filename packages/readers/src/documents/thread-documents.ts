import type { Store } from '@capstan/store';
import { z } from 'zod';
import type { Document } from './document-tools.ts';

const pagesSchema = z.array(z.string());

export async function threadDocuments(store: Store, threadId: string): Promise<Document[]> {
  return (await store.files.list(threadId)).flatMap(({ path, reading, parts: [part] }) => {
    if (reading?.kind !== 'document' || !part) return [];
    const loadPages = async (): Promise<string[]> =>
      pagesSchema.parse(JSON.parse(String(await store.blobs.read(part))));
    return [{ path, notes: reading.notes, loadPages }];
  });
}
