import { messageOf, type StoredSecret, type WebhookNews } from '@capstan/contracts';
import type { AttemptEnd, ClaimedDelivery, Store } from '@capstan/store';
import { whyNotAllowed } from './destination.ts';
import { newsOf } from './news.ts';
import { post, TIMEOUT_SECONDS, type Mishap } from './post.ts';

/** After the first failed attempt, the second, and so on: about a day in all. */
const RETRY_SECONDS = [5, 60, 300, 1800, 7200, 18_000, 57_600];
const MAX_IN_FLIGHT = 100;
const MAX_STARTS_PER_WEBHOOK = 4;

interface CourierOptions {
  store: Store;
  allowedHosts?: string;
  publicUrl: string;
  reveal: (secret: StoredSecret) => string;
}

/** Delivers at least once. Any number of processes may do so together. */
export class Courier {
  readonly #options: CourierOptions;
  #inFlight = 0;

  constructor(options: CourierOptions) {
    this.#options = options;
  }

  /** Begins the attempts that are due, and returns them, so that a slow receiver holds up no pass. */
  async sendDue(): Promise<Promise<void>[]> {
    const due = await this.#options.store.webhookDeliveries.claim({
      total: MAX_IN_FLIGHT - this.#inFlight,
      each: MAX_STARTS_PER_WEBHOOK,
      leaseSeconds: 2 * TIMEOUT_SECONDS,
    });
    this.#inFlight += due.length;
    return due.map((delivery) => this.#attempt(delivery).finally(() => this.#inFlight--));
  }

  async #attempt(delivery: ClaimedDelivery): Promise<void> {
    const { store, publicUrl } = this.#options;
    const owner = await store.users.find(delivery.ownerId);
    const mayRead = owner && (await store.rights.of(owner)).includes('chat');
    const news = mayRead && (await newsOf(store, delivery, publicUrl));
    if (!news) return store.webhookDeliveries.drop(delivery.id);
    const mishap = await this.#send(delivery, news);
    return store.webhookDeliveries.settle(delivery, endOf(delivery, mishap));
  }

  async #send(delivery: ClaimedDelivery, news: WebhookNews): Promise<Mishap | undefined> {
    const { id, url, createdAt } = delivery;
    const problem = whyNotAllowed(new URL(url), this.#options.allowedHosts);
    if (problem) return { problem, lasting: true };
    try {
      const secret = this.#options.reveal(delivery.secret);
      const payload = { ...news, timestamp: createdAt.toISOString() };
      return await post({ id, url, secret, payload });
    } catch (error) {
      return { problem: messageOf(error), lasting: false };
    }
  }
}

function endOf({ event, attempts }: ClaimedDelivery, mishap?: Mishap): AttemptEnd {
  if (!mishap) return { status: 'delivered' };
  const { problem, lasting } = mishap;
  // Whoever sends a test is waiting to see what came of it.
  const retrySeconds = lasting || event === 'test' ? undefined : RETRY_SECONDS[attempts - 1];
  return retrySeconds
    ? { status: 'pending', problem, retrySeconds }
    : { status: 'failed', problem };
}
