import type { NewWebhook, Page, Webhook, WebhookDelivery } from '@capstan/contracts';
import type { PageOptions } from './paging.ts';
import { path, type Transport } from './transport.ts';

export type {
  NewWebhook,
  Webhook,
  WebhookDelivery,
  WebhookEvent,
  WebhookPayload,
} from '@capstan/contracts';

/** The addresses that are told of what arrives in the caller's inbox. */
export class Webhooks {
  readonly #http: Transport;

  constructor(http: Transport) {
    this.#http = http;
  }

  /** The secret that signs its deliveries is given this once. */
  create(webhook: NewWebhook): Promise<Webhook & { secret: string }> {
    return this.#http.json('POST', '/webhooks', { body: webhook });
  }

  list(page?: PageOptions): Promise<Page<Webhook>> {
    return this.#http.list('/webhooks', page);
  }

  delete(id: string): Promise<void> {
    return this.#http.json('DELETE', path`/webhooks/${id}`);
  }

  /** Queues a delivery of the type `test`, which is attempted once. */
  test(id: string): Promise<WebhookDelivery> {
    return this.#http.json('POST', path`/webhooks/${id}/tests`);
  }

  /** Newest first. */
  listDeliveries(id: string, page?: PageOptions): Promise<Page<WebhookDelivery>> {
    return this.#http.list(path`/webhooks/${id}/deliveries`, page);
  }
}
