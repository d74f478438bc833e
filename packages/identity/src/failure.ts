import { clip } from '@capstan/contracts';
import { networkAdvice } from '@capstan/outbound';
import {
  AuthorizationResponseError,
  ResponseBodyError,
  WWWAuthenticateChallengeError,
} from 'openid-client';

const MAX_REASON_LENGTH = 300;

/** Why talking to a provider failed, without the responses and tokens that its errors carry. */
export function reasonOf(error: unknown): string {
  return networkAdvice(error)?.text ?? clip(describe(error), MAX_REASON_LENGTH);
}

function describe(error: unknown): string {
  if (error instanceof AuthorizationResponseError || error instanceof ResponseBodyError) {
    return [error.error, error.error_description].filter(Boolean).join(': ');
  }
  if (error instanceof WWWAuthenticateChallengeError) {
    const { error: code = error.message, error_description } = error.cause[0]?.parameters ?? {};
    return [code, error_description].filter(Boolean).join(': ');
  }
  if (!(error instanceof Error)) return 'unknown error';
  const { message, cause } = error;
  if (cause instanceof Response) return `${message}: HTTP ${cause.status}`;
  // A parser's message quotes its input.
  const isTelling = cause instanceof Error && !(cause instanceof SyntaxError);
  return isTelling ? `${message}: ${cause.message}` : message;
}
