import { randomBytes } from 'node:crypto';
import { messageOf, type WebhookPayload } from '@capstan/contracts';
import { networkAdvice } from '@capstan/outbound';
import { Webhook } from 'standardwebhooks';

export const TIMEOUT_SECONDS = 15;

export interface Letter {
  id: string;
  url: string;
  secret: string;
  payload: WebhookPayload;
}

/** `lasting` if another attempt would be of no use. */
export interface Mishap {
  problem: string;
  lasting: boolean;
}

export function newSigningSecret(): string {
  return `whsec_${randomBytes(32).toString('base64')}`;
}

/** Sends one attempt, signed as Standard Webhooks says. Of the answer it reads only the status. */
export async function post({ id, url, secret, payload }: Letter): Promise<Mishap | undefined> {
  const body = JSON.stringify(payload);
  const now = new Date();
  try {
    const response = await fetch(url, {
      method: 'POST',
      headers: {
        'content-type': 'application/json',
        'webhook-id': id,
        'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
        'webhook-signature': new Webhook(secret).sign(id, now, body),
      },
      body,
      // A redirect could lead off the operator's list.
      redirect: 'manual',
      signal: AbortSignal.timeout(TIMEOUT_SECONDS * 1000),
    });
    response.body?.cancel().catch(() => {});
    return response.ok ? undefined : refusal(response.status);
  } catch (error) {
    return { problem: networkAdvice(error)?.text ?? describeFailure(error), lasting: false };
  }
}

function refusal(status: number): Mishap {
  const hint = status >= 300 && status < 400 ? ' Redirects are not followed.' : '';
  return { problem: `The receiver answered ${status}.${hint}`, lasting: status === 410 };
}

function describeFailure(error: unknown): string {
  if (error instanceof Error && error.name === 'TimeoutError') {
    return `The receiver did not answer within ${TIMEOUT_SECONDS} s.`;
  }
  const cause = error instanceof Error && error.cause instanceof Error ? error.cause : undefined;
  const detail = cause && 'code' in cause ? String(cause.code) : messageOf(cause ?? error);
  return `The receiver could not be reached (${detail}).`;
}
