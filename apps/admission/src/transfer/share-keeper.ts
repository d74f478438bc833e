import {
  publicUrl,
  sharePath,
  type Actor,
  type Page,
  type PageQuery,
  type Settings,
  type ShareLink,
  type SharedMessage,
  type SharedThread,
  type Thread,
} from '@capstan/contracts';
import { SETTINGS } from '@capstan/service';
import { Store, type StoredFile, type StoredShare } from '@capstan/store';
import { sharedMessages } from '@capstan/transfer';
import { Inject, Injectable } from '@nestjs/common';
import { found, notFound, ProblemError } from '../http/problem.ts';
import { refuseTemporary } from './refuse-temporary.ts';

@Injectable()
export class ShareKeeper {
  constructor(
    private readonly store: Store,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  async create(caller: Actor, thread: Thread): Promise<{ share: ShareLink; isNew: boolean }> {
    refuseTemporary(thread, 'shared');
    const sharing = await this.store.shares.create(thread.id);
    switch (sharing.outcome) {
      case 'created':
      case 'existing': {
        const share = this.#shown(await this.#find(caller, sharing.id));
        return { share, isNew: sharing.outcome === 'created' };
      }
      case 'empty':
        throw new ProblemError(409, 'empty', 'This chat has no finished answer to share yet.');
      case 'retired':
        throw new ProblemError(410, 'retired', 'This thread is being deleted.');
    }
  }

  async list(caller: Actor, page: PageQuery, threadId?: string): Promise<Page<ShareLink>> {
    const { items, next } = await this.store.shares.list(caller, page, threadId);
    return { items: items.map((share) => this.#shown(share)), next };
  }

  async read(caller: Actor, id: string): Promise<SharedThread> {
    const share = await this.#find(caller, id);
    const { title, agent, owner, createdAt } = share;
    const messages = await this.#messagesOf(share);
    return { id, title, agent, owner, createdAt: createdAt.toISOString(), messages };
  }

  /** No other file of the thread is shared. */
  async picture(caller: Actor, id: string, fileId: string): Promise<StoredFile> {
    const share = await this.#find(caller, id);
    const pictures = (await this.#messagesOf(share)).flatMap((message) => message.pictures ?? []);
    if (!pictures.some((picture) => picture.id === fileId)) throw notFound('picture');
    return found(await this.store.files.find(share.threadId, fileId), 'picture');
  }

  async revoke(caller: Actor, id: string): Promise<void> {
    const share = await this.#find(caller, id);
    if (share.ownerId !== caller.id) throw notFound('link of yours');
    await this.store.shares.revoke(share);
  }

  async #find(caller: Actor, id: string): Promise<StoredShare> {
    return found(await this.store.shares.find(caller, id), 'shared chat');
  }

  async #messagesOf(share: StoredShare): Promise<SharedMessage[]> {
    const { shares } = this.store;
    return sharedMessages(await shares.exchanges(share), await shares.surfaceEntries(share));
  }

  #shown({ id, threadId, turnId, title, createdAt }: StoredShare): ShareLink {
    const url = publicUrl(this.settings) + sharePath(id);
    return { id, url, threadId, turnId, title, createdAt: createdAt.toISOString() };
  }
}
