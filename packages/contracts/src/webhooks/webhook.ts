import { z } from 'zod';
import { httpUrlSchema } from '../config/fields.ts';
import type { Interrupt } from '../interrupts/interrupt.ts';
import type { ScheduleRun } from '../schedules/run.ts';

export const webhookEventSchema = z.enum(['run.ended', 'schedule.paused', 'interrupt.opened']);
export type WebhookEvent = z.infer<typeof webhookEventSchema>;

export const newWebhookSchema = z.strictObject({
  url: httpUrlSchema.refine((url) => !URL.parse(url)?.username, 'must not hold a user'),
  events: z.array(webhookEventSchema).min(1).max(100).default(webhookEventSchema.options),
});
export type NewWebhook = z.input<typeof newWebhookSchema>;

/** An address that is told of what arrives in one person's inbox. */
export interface Webhook {
  id: string;
  url: string;
  events: WebhookEvent[];
  lastDelivery: WebhookDelivery | null;
  createdAt: string;
}

export interface WebhookDelivery {
  /** Sent as the header `webhook-id`, the same in every attempt. */
  id: string;
  event: WebhookPayload['type'];
  status: 'pending' | 'delivered' | 'failed';
  attempts: number;
  /** What was wrong with the last attempt. */
  problem: string | null;
  createdAt: string;
}

interface About {
  schedule: { id: string; name: string };
  /** The page at which to see it. */
  url: string;
}

/** An interrupt's arguments and wording stay behind the sign-in. */
type Waiting = Pick<
  Interrupt,
  'id' | 'kind' | 'agent' | 'tool' | 'turnId' | 'threadId' | 'expiresAt'
>;

export type WebhookNews =
  | { type: 'run.ended'; data: About & { run: ScheduleRun } }
  | { type: 'schedule.paused'; data: About & { reason: string } }
  | { type: 'interrupt.opened'; data: { interrupt: Waiting; url: string } }
  | { type: 'test'; data: Record<string, never> };

/** The body of a delivery. */
export type WebhookPayload = WebhookNews & { timestamp: string };
