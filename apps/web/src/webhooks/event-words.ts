import type { WebhookEvent } from '@capstan/client';

export const EVENT_WORDS: Record<WebhookEvent, string> = {
  'run.ended': 'A scheduled run has ended',
  'schedule.paused': 'A schedule was paused for failing',
  'interrupt.opened': 'An approval or a question waits for me',
};

export const EVENTS = Object.keys(EVENT_WORDS) as WebhookEvent[];
