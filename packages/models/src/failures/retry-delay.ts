import type { IncomingHttpHeaders } from 'node:http';
import type { ModelError } from './model-error.ts';

const MAX_RETRIES = 3;
const FIRST_DELAY_MS = 500;
const LONGEST_WAIT_MS = 120_000;

/**
 * How long to wait before the next dispatch, or undefined if there should be none.
 *
 * @param failures How many dispatches of this call have failed, this one included.
 */
export function retryDelayMs(error: ModelError, failures: number): number | undefined {
  const asked = error.retryAfterMs ?? 0;
  if (error.kind !== 'transient' || failures > MAX_RETRIES || asked > LONGEST_WAIT_MS) {
    return undefined;
  }
  const backOff = FIRST_DELAY_MS * 2 ** (failures - 1);
  // Jitter only adds, so that the provider is never called sooner than it asked.
  return Math.ceil(Math.max(asked, backOff * 0.8) + Math.random() * backOff * 0.4);
}

export function retryAfterMs(headers: IncomingHttpHeaders): number | undefined {
  const milliseconds = decimal(headers['retry-after-ms']);
  if (milliseconds !== undefined) return milliseconds;

  const value = headers['retry-after'] ?? '';
  const seconds = decimal(value);
  if (seconds !== undefined) return seconds * 1000;

  const date = /[a-z]/i.test(value) ? Date.parse(value) : Number.NaN;
  return Number.isNaN(date) ? undefined : Math.max(0, date - Date.now());
}

function decimal(value: unknown): number | undefined {
  return typeof value === 'string' && /^\d+(\.\d+)?$/.test(value) ? Number(value) : undefined;
}

/** Google sends no header, and names the wait in its words. */
export function waitNamedIn(words: string): number | undefined {
  const seconds = /retry in (\d+(?:\.\d+)?)s\b/i.exec(words)?.[1];
  return seconds ? Math.ceil(Number(seconds) * 1000) : undefined;
}
