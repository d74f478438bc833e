import {
  allPages,
  isFolderMark,
  type Capstan,
  type FileRef,
  type ReadOptions,
  type UploadOptions,
  type WorkspaceFile,
} from '@capstan/client';
import { isGone } from '../api/errors.ts';
import { Resource } from '../data/resource.ts';
import type { History } from './history.ts';

export type FilesClient = Pick<Capstan['files'], 'list' | 'upload' | 'download' | 'delete'>;

/** What a thread's workspace holds now, and the changes that a person makes to it. */
export class ThreadFiles {
  readonly listing = new Resource(() => this.#list());
  readonly #client: FilesClient;
  readonly #history: History;

  constructor(client: FilesClient, history: History) {
    this.#client = client;
    this.#history = history;
  }

  async paths(): Promise<Set<string>> {
    return new Set((await this.#list()).map(({ path }) => path));
  }

  async upload(content: File, options: UploadOptions): Promise<WorkspaceFile> {
    try {
      return await this.#client.upload(this.#threadId, content.name, content, options);
    } finally {
      // An upload that was cancelled or cut off after its last byte may have arrived all the same.
      await this.listing.refresh();
    }
  }

  /** The server reads the same content under the same name anew. */
  async reread({ id, path }: FileRef, options: ReadOptions): Promise<WorkspaceFile> {
    const content = await this.#client.download(this.#threadId, id);
    // Without a signal, the request would get the short time limit of ordinary ones.
    const { signal } = new AbortController();
    return this.upload(new File([content], path), { ...options, signal });
  }

  async delete(file: FileRef): Promise<void> {
    await this.#client.delete(this.#threadId, file.id).catch((error: unknown) => {
      if (!isGone(error)) throw error;
    });
    this.#history.forgetFile(file.path);
    await this.listing.refresh();
  }

  get #threadId(): string {
    const { threadId } = this.#history;
    if (!threadId) throw new Error('A chat has files only once it has a thread.');
    return threadId;
  }

  async #list(): Promise<WorkspaceFile[]> {
    const { threadId } = this.#history;
    const files = threadId ? await allPages((page) => this.#client.list(threadId, page)) : [];
    return files.filter(({ path }) => !isFolderMark(path));
  }
}
