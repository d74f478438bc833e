import { createHash, randomUUID } from 'node:crypto';
import { appendFile, chmod, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { BlobRef } from '@capstan/contracts';

const READ_ONLY = 0o444;

export interface CachedBlob extends BlobRef {
  path: string;
  /** On the clock of `performance.now()`. */
  usedAt: number;
}

/** Content on its way into the cache. */
export class Draft {
  readonly #hash = createHash('sha256');
  readonly path: string;
  size = 0;

  constructor(folder: string) {
    // Not named for its content, so that dropping a blob never meets the same one arriving.
    this.path = join(folder, randomUUID());
  }

  async append(piece: Uint8Array): Promise<void> {
    this.#hash.update(piece);
    this.size += piece.length;
    await appendFile(this.path, piece);
  }

  async finish(): Promise<BlobRef> {
    if (this.size === 0) await this.append(new Uint8Array());
    await chmod(this.path, READ_ONLY);
    return { hash: this.#hash.digest('hex'), size: this.size };
  }

  discard(): Promise<void> {
    return rm(this.path, { force: true });
  }
}

/** Content by its hash, in a folder that no run can change. */
export class BlobCache {
  readonly #folder: string;
  readonly #blobs = new Map<string, CachedBlob>();

  constructor(folder: string) {
    this.#folder = folder;
  }

  get blobs(): CachedBlob[] {
    return [...this.#blobs.values()];
  }

  has(hash: string): boolean {
    return this.#blobs.has(hash);
  }

  pathOf(hash: string): string {
    const blob = this.#blobs.get(hash);
    if (!blob) throw new Error(`The blob ${hash} has not been sent.`);
    blob.usedAt = performance.now();
    return blob.path;
  }

  draft(): Draft {
    return new Draft(this.#folder);
  }

  /** Adds its hash to `inUse` in the same moment, so that no sweep comes between. */
  async add(draft: Draft, inUse: Set<string>): Promise<BlobRef> {
    const blob = await draft.finish();
    inUse.add(blob.hash);
    if (this.has(blob.hash)) await draft.discard();
    else this.#blobs.set(blob.hash, { ...blob, path: draft.path, usedAt: performance.now() });
    return blob;
  }

  async drop(hash: string): Promise<void> {
    const blob = this.#blobs.get(hash);
    this.#blobs.delete(hash);
    if (blob) await rm(blob.path, { force: true });
  }
}
