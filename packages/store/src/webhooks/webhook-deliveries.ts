import { randomUUID } from 'node:crypto';
import type { Page, PageQuery, StoredSecret, WebhookDelivery } from '@capstan/contracts';
import type { Database } from '../database/database.ts';
import { pageOf, positionCursor } from '../database/paging.ts';
import { storableText } from '../database/text.ts';
import type { WebhookDelivery as DeliveryRow } from '../generated/client.ts';

/** One attempt at a delivery, which no other process makes while its lease holds. */
export interface ClaimedDelivery extends Pick<WebhookDelivery, 'id' | 'event' | 'attempts'> {
  subjectId: string | null;
  createdAt: Date;
  ownerId: string;
  url: string;
  secret: StoredSecret;
}

export type AttemptEnd =
  | { status: 'delivered' }
  | { status: 'pending'; problem: string; retrySeconds: number }
  | { status: 'failed'; problem: string };

export class WebhookDeliveries {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Undefined if the webhook is gone. */
  async queueTest(webhookId: string): Promise<WebhookDelivery | undefined> {
    const row = await this.#database.first<DeliveryRow>(
      `INSERT INTO webhook_deliveries (id, webhook_id, event)
       SELECT $1, id, 'test' FROM webhooks WHERE id = $2 FOR KEY SHARE
       RETURNING id, event, status, attempts, problem, created_at AS "createdAt"`,
      [randomUUID(), webhookId],
    );
    return row && toDelivery(row);
  }

  /** Newest first. */
  async list(webhookId: string, { cursor, limit }: PageQuery): Promise<Page<WebhookDelivery>> {
    const position = cursor === undefined ? undefined : { lt: positionCursor(cursor) };
    const rows = await this.#database.prisma((client) =>
      client.webhookDelivery.findMany({
        where: { webhookId, position },
        orderBy: { position: 'desc' },
        take: limit + 1,
      }),
    );
    return pageOf(rows, limit, { item: toDelivery, cursor: (row) => String(row.position) });
  }

  /** Takes what is due, a few of each webhook at a time, so that a backlog holds up no other. */
  claim(limits: { total: number; each: number; leaseSeconds: number }): Promise<ClaimedDelivery[]> {
    return this.#database.rows(
      `WITH due AS (
         SELECT id, row_number() OVER (PARTITION BY webhook_id ORDER BY position) AS place
         FROM webhook_deliveries WHERE status = 'pending' AND due_at <= now()
       ), taken AS MATERIALIZED (
         SELECT d.id FROM webhook_deliveries d JOIN due USING (id)
         WHERE place <= $2 AND d.status = 'pending' AND d.due_at <= now()
         ORDER BY place, position LIMIT $1 FOR UPDATE OF d SKIP LOCKED
       )
       UPDATE webhook_deliveries d SET attempts = attempts + 1, due_at = now() + $3 * interval '1 second'
       FROM taken, webhooks w WHERE d.id = taken.id AND w.id = d.webhook_id
       RETURNING d.id, d.event, d.attempts, d.subject_id AS "subjectId", d.created_at AS "createdAt",
                 w.owner_id AS "ownerId", w.url, w.secret`,
      [limits.total, limits.each, limits.leaseSeconds],
    );
  }

  /** An attempt whose lease another has taken over records nothing. */
  async settle({ id, attempts }: ClaimedDelivery, end: AttemptEnd): Promise<void> {
    await this.#database.rows(
      `UPDATE webhook_deliveries SET status = $3, problem = $4, due_at = now() + $5 * interval '1 second'
       WHERE id = $1 AND attempts = $2`,
      [
        id,
        attempts,
        end.status,
        'problem' in end ? storableText(end.problem) : null,
        end.status === 'pending' ? end.retrySeconds : 0,
      ],
    );
  }

  /** For one that has nothing left to tell. */
  async drop(id: string): Promise<void> {
    await this.#database.rows('DELETE FROM webhook_deliveries WHERE id = $1', [id]);
  }

  async sweep(keptDays: number): Promise<void> {
    await this.#database.rows(
      `DELETE FROM webhook_deliveries WHERE status <> 'pending' AND due_at < now() - $1 * interval '1 day'`,
      [keptDays],
    );
  }
}

export function toDelivery(row: DeliveryRow): WebhookDelivery {
  const { id, status, attempts, problem, createdAt } = row;
  const event = row.event as WebhookDelivery['event'];
  return { id, event, status, attempts, problem, createdAt: createdAt.toISOString() };
}
