import { withDetails, type McpServerConfig } from '@capstan/contracts';
import { networkAdvice } from '@capstan/outbound';
import {
  IssuerMismatchError,
  OAuthError,
  RegistrationRejectedError,
  type FetchLike,
} from '@modelcontextprotocol/client';
import { mayFollow } from './reach.ts';

export const TALK_SECONDS = 20;
const MAX_ANSWER_BYTES = 1_000_000;
const PASSING_ERRORS = new Set(['server_error', 'temporarily_unavailable', 'too_many_requests']);

/** Its message is the end of a sentence about the MCP server, and holds no secret. */
export class OAuthFailure extends Error {
  override readonly name = 'OAuthFailure';

  /** `code` is the OAuth error, where the authorization server has refused for good. */
  constructor(
    message: string,
    readonly code?: string,
  ) {
    super(message);
  }
}

/**
 * Runs one errand to a server's authorization server, within `TALK_SECONDS`. Whatever goes wrong
 * becomes an `OAuthFailure`.
 */
export async function talk<T>(
  server: McpServerConfig,
  errand: (fetch: FetchLike) => Promise<T>,
): Promise<T> {
  const signal = AbortSignal.timeout(TALK_SECONDS * 1000);
  try {
    return await errand(async (url, init) => {
      const target = new URL(url);
      if (!mayFollow(target, server)) throw unsafeAddress(target);
      const response = await fetch(target, { ...init, redirect: 'manual', signal });
      return new Response(response.body?.pipeThrough(limitSize()), response);
    });
  } catch (error) {
    throw signal.aborted ? unanswered('did not answer in time') : failureOf(error);
  }
}

export function unsafeAddress({ protocol, host }: URL): OAuthFailure {
  return new OAuthFailure(
    `its metadata points to ${protocol}//${host}, which is not a safe address for signing in`,
  );
}

/** The end of a sentence about whatever `fetch` failed to reach. */
export function unreachable(error: unknown): string {
  const advice = networkAdvice(error)?.text.replace(/\.$/, '');
  return advice ? `could not be reached. ${advice}` : 'could not be reached';
}

function limitSize(): TransformStream<Uint8Array, Uint8Array> {
  let bytes = 0;
  return new TransformStream({
    transform(chunk, controller) {
      bytes += chunk.byteLength;
      if (bytes > MAX_ANSWER_BYTES) throw unanswered('sent too large an answer');
      controller.enqueue(chunk);
    },
  });
}

// Errors that quote an answer are replaced, since an answer may repeat the secret that it was sent.
function failureOf(error: unknown): OAuthFailure {
  if (error instanceof OAuthFailure) return error;
  if (error instanceof IssuerMismatchError) return unanswered("gave another issuer's name");
  if (error instanceof RegistrationRejectedError) {
    return unanswered(`would not register Capstan (HTTP ${error.status}), so it needs a clientId`);
  }
  if (error instanceof OAuthError) {
    const code: string = error.code;
    if (PASSING_ERRORS.has(code) || !/^[a-z_]{1,40}$/.test(code)) return unanswered('failed');
    return new OAuthFailure(`its authorization server refused with ${code}`, code);
  }
  if (error instanceof TypeError) return unanswered(unreachable(error));
  const isOwnWording = error instanceof Error && error.constructor === Error;
  return unanswered(
    isOwnWording ? withDetails('is not usable.', error.message) : 'sent a malformed answer',
  );
}

function unanswered(what: string): OAuthFailure {
  return new OAuthFailure(`its authorization server ${what}`);
}
