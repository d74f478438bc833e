import type { Page, ShareLink, SharedThread } from '@capstan/contracts';
import type { PageOptions } from './paging.ts';
import { path, type Transport } from './transport.ts';

export { sharePath } from '@capstan/contracts';
export type { ShareLink, SharedMessage, SharedThread } from '@capstan/contracts';

/** Read-only links to threads, for colleagues who are signed in. */
export class Shares {
  readonly #http: Transport;

  constructor(http: Transport) {
    this.#http = http;
  }

  /** The link shows the thread as it is now, and nothing that is said later. */
  create(threadId: string): Promise<ShareLink> {
    return this.#http.json('POST', path`/threads/${threadId}/shares`);
  }

  /** The caller's own, newest first. `threadId` picks one thread's. */
  list({ threadId, ...page }: PageOptions & { threadId?: string } = {}): Promise<Page<ShareLink>> {
    return this.#http.list(threadId ? path`/threads/${threadId}/shares` : '/shares', page);
  }

  read(id: string): Promise<SharedThread> {
    return this.#http.json('GET', path`/shares/${id}`);
  }

  /** Where a browser that is signed in gets one of a shared message's pictures. */
  pictureUrl(id: string, fileId: string): string {
    return this.#http.urlOf(path`/shares/${id}/pictures/${fileId}`);
  }

  revoke(id: string): Promise<void> {
    return this.#http.json('DELETE', path`/shares/${id}`);
  }
}
