import { randomUUID } from 'node:crypto';
import type { StoredSecret, Webhook } from '@capstan/contracts';
import type { Database } from '../database/database.ts';
import { isId } from '../database/text.ts';
import { toDelivery } from './webhook-deliveries.ts';

export const MAX_WEBHOOKS = 10;

interface NewRow extends Pick<Webhook, 'events'> {
  url: URL;
  secret: StoredSecret;
}

export class Webhooks {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Undefined if the owner has as many as they may. */
  async create(ownerId: string, { url, events, secret }: NewRow): Promise<Webhook | undefined> {
    const id = randomUUID();
    const values = [id, ownerId, url.href, url.host, events, JSON.stringify(secret), MAX_WEBHOOKS];
    return (await this.#database.call('create_webhook', values))
      ? this.find(ownerId, id)
      : undefined;
  }

  async find(ownerId: string, id: string): Promise<Webhook | undefined> {
    return isId(id) ? (await this.#where({ ownerId, id }))[0] : undefined;
  }

  list(ownerId: string): Promise<Webhook[]> {
    return this.#where({ ownerId });
  }

  async delete({ id, url }: Webhook): Promise<void> {
    await this.#database.rows(
      `WITH removed AS (DELETE FROM webhooks WHERE id = $1 RETURNING id, owner_id)
       SELECT audit('webhook.deleted', owner_id, $2, NULL, json_build_object('id', id)) FROM removed`,
      [id, new URL(url).host],
    );
  }

  async #where(where: { ownerId: string; id?: string }): Promise<Webhook[]> {
    const rows = await this.#database.prisma((client) =>
      client.webhook.findMany({ where, orderBy: { createdAt: 'asc' } }),
    );
    return Promise.all(
      rows.map(async ({ id, url, events, createdAt }) => {
        const last = await this.#database.prisma((client) =>
          client.webhookDelivery.findFirst({
            where: { webhookId: id },
            orderBy: { position: 'desc' },
          }),
        );
        return {
          id,
          url,
          events: events as Webhook['events'],
          lastDelivery: last && toDelivery(last),
          createdAt: createdAt.toISOString(),
        };
      }),
    );
  }
}
