import {
  MAX_ATTACHMENTS,
  MAX_UPLOAD_BYTES,
  newIdempotencyKey,
  type FileRef,
  type ReadOptions,
} from '@capstan/client';
import { createStore } from 'zustand/vanilla';
import { describeError, InputError } from '../api/errors.ts';
import { describeSize } from '../files/describe-file.ts';
import type { ThreadFiles } from './thread-files.ts';

export interface Attached extends FileRef {
  /** The workspace had no file of that name before, so nothing else can depend on it. */
  isNew?: boolean;
}

export interface Upload {
  key: string;
  content: File;
  /** How much has left, from 0 to 1. At 1, the server is reading the file. */
  share: number;
  error?: string;
  /** False if trying again cannot help. */
  mayRetry?: boolean;
}

interface AttachmentsState {
  attached: Attached[];
  /** Those on their way, and those that failed. */
  uploads: Upload[];
}

/** The files that will go with the next message. */
export class Attachments {
  readonly store = createStore<AttachmentsState>(() => ({ attached: [], uploads: [] }));
  readonly #files: ThreadFiles;
  readonly #connections = new Map<string, AbortController>();
  // One at a time, since a browser has few connections and an answer's stream needs one.
  #queue: Promise<unknown> = Promise.resolve();

  constructor(files: ThreadFiles, attached: Attached[]) {
    this.#files = files;
    this.store.setState({ attached });
  }

  get isUploading(): boolean {
    return this.store.getState().uploads.some(({ error }) => error === undefined);
  }

  /** Resolves to whether the file arrived. `openThread` is awaited before its first byte leaves. */
  add(content: File, openThread: () => Promise<unknown>): Promise<boolean> {
    const error = this.#objectionTo(content);
    const upload = { key: newIdempotencyKey(), content, share: 0, error };
    this.store.setState(({ uploads }) => ({ uploads: [...uploads, upload] }));
    if (error) return Promise.resolve(false);
    const connection = new AbortController();
    this.#connections.set(upload.key, connection);
    const arrival = this.#queue.then(() => this.#upload(upload, openThread, connection.signal));
    this.#queue = arrival;
    return arrival;
  }

  /** Stops an upload, or dismisses its failure. */
  cancel(key: string): void {
    this.#connections.get(key)?.abort();
    this.#connections.delete(key);
    this.store.setState(({ uploads }) => ({ uploads: uploads.filter((each) => each.key !== key) }));
  }

  /** Takes a file off the message. One that came only for it leaves the workspace too. */
  async remove(file: Attached): Promise<void> {
    if (file.isNew) await this.#files.delete(file);
    this.forget(file);
  }

  forget({ path }: FileRef): void {
    this.store.setState(({ attached }) => ({
      attached: attached.filter((file) => file.path !== path),
    }));
  }

  /** Has a table read anew. If it is attached, the message then names the new version. */
  async reread(file: FileRef, options: ReadOptions): Promise<void> {
    const { id, path } = await this.#files.reread(file, options);
    this.store.setState(({ attached }) => ({
      attached: attached.map((each) => (each.path === path ? { ...each, id } : each)),
    }));
  }

  /** Hands the files over to a message. */
  take(): FileRef[] {
    const files = this.store.getState().attached.map(({ id, path, size }) => ({ id, path, size }));
    this.store.setState({ attached: [] });
    return files;
  }

  /** A later version of a file takes the place of an earlier one. */
  put(files: Attached[]): void {
    this.store.setState(({ attached }) => {
      const byPath = new Map(attached.map((file) => [file.path, file]));
      for (const file of files) {
        byPath.set(file.path, { ...file, isNew: file.isNew || byPath.get(file.path)?.isNew });
      }
      return { attached: [...byPath.values()] };
    });
  }

  #objectionTo({ size }: File): string | undefined {
    const { attached } = this.store.getState();
    if (size > MAX_UPLOAD_BYTES) {
      return `A file may have up to ${describeSize(MAX_UPLOAD_BYTES)}, and this one is larger.`;
    }
    if (attached.length + this.#connections.size >= MAX_ATTACHMENTS) {
      return `A message can have up to ${MAX_ATTACHMENTS} files. Add this one to the next.`;
    }
    return undefined;
  }

  async #upload(
    { key, content }: Upload,
    openThread: () => Promise<unknown>,
    signal: AbortSignal,
  ): Promise<boolean> {
    try {
      await checkReadable(content);
      signal.throwIfAborted();
      await openThread();
      const before = await this.#files.paths();
      const onProgress = (sent: number, total: number): void =>
        this.#change(key, { share: sent / total });
      const { id, path, size } = await this.#files.upload(content, { onProgress, signal });
      this.put([{ id, path, size, isNew: !before.has(path) }]);
      this.cancel(key);
      return true;
    } catch (error) {
      this.#connections.delete(key);
      this.#change(key, { error: describeError(error), mayRetry: !(error instanceof InputError) });
      return false;
    }
  }

  #change(key: string, change: Partial<Upload>): void {
    this.store.setState(({ uploads }) => ({
      uploads: uploads.map((each) => (each.key === key ? { ...each, ...change } : each)),
    }));
  }
}

/** A dropped folder passes for a file, and sending it would fail as a lost connection does. */
async function checkReadable(content: File): Promise<void> {
  const reader = content.stream().getReader();
  try {
    await reader.read();
    await reader.cancel();
  } catch {
    throw new InputError('It could not be opened. If it is a folder, add the files in it.');
  }
}
