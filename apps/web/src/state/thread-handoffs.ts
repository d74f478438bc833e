import { allPages, handoffCardsOf, isAwaited, type Capstan, type Hop } from '@capstan/client';
import { Resource } from '../data/resource.ts';
import { isPaused, type Exchange } from './exchange.ts';
import type { History } from './history.ts';

export type HandoffsClient = Pick<Capstan, 'listHandoffs' | 'cancelTurn'>;

/** How the hops of a thread's turns stand. A thread that made none costs no request. */
export class ThreadHandoffs {
  readonly listing = new Resource(() => this.#list());
  readonly #client: HandoffsClient;
  readonly #history: History;
  readonly #seenIds = new Set<string>();

  /** `onProgress` is called when a hop has moved on, which other threads and the inbox may show. */
  constructor(client: HandoffsClient, history: History, onProgress: () => void) {
    this.#client = client;
    this.#history = history;
    history.store.subscribe(({ exchanges }, before) =>
      this.#lookForNew(exchanges.filter((each, index) => each !== before.exchanges[index])),
    );
    this.listing.store.subscribe(({ data = [] }, before) => {
      if (progressOf(data) === progressOf(before.data ?? [])) return;
      onProgress();
      void history.refresh();
    });
  }

  /** Whether a change is likely within moments. A wait for the person can take days. */
  get isUnderWay(): boolean {
    const { data = [] } = this.listing.store.getState();
    if (data.some(({ status }) => status === 'running')) return true;
    const { active } = this.#history;
    const needsPerson =
      data.some(({ pausedTurnIds }) => pausedTurnIds.length > 0) || (active && isPaused(active));
    return data.some(isAwaited) && !needsPerson;
  }

  /** Reads them again, unless nothing can change any more. */
  async refresh(): Promise<void> {
    const { data = [], error } = this.listing.store.getState();
    if (error !== undefined || data.some(isAwaited)) await this.listing.refresh();
  }

  /** Stops all that a turn has handed off. The turn itself may have ended long ago. */
  async stop(askingTurnId: string): Promise<void> {
    await this.#client.cancelTurn(askingTurnId);
    await this.listing.refresh();
  }

  #lookForNew(changed: Exchange[]): void {
    const seenBefore = this.#seenIds.size;
    for (const { hopId } of changed.flatMap(({ transcript }) => handoffCardsOf(transcript))) {
      this.#seenIds.add(hopId);
    }
    if (this.#seenIds.size > seenBefore) void this.listing.refresh();
  }

  async #list(): Promise<Hop[]> {
    const { threadId, store } = this.#history;
    if (!threadId || store.getState().phase === 'gone') return [];
    return allPages((page) => this.#client.listHandoffs(threadId, page));
  }
}

function progressOf(hops: Hop[]): string {
  return hops.flatMap((hop) => [hop.status, hop.followUp.status, ...hop.pausedTurnIds]).join();
}
