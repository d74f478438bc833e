import { withDetails } from '@capstan/contracts';
import { networkAdvice } from '@capstan/outbound';
import { SdkError, SdkErrorCode } from '@modelcontextprotocol/client';
import { excerpt, messageOf, sentence } from '../text.ts';
import { complaintOf } from './complaint.ts';
import { Mishap, UnclearProbe } from './mishap.ts';
import { redact } from './redact.ts';

const TRY_HANDSHAKE = ' If it is an older server, an administrator can set `protocol: handshake`.';

const SESSION_ID = /(?=[\w-]*\d)[\w-]{8,}/g;
const SESSION_WORD =
  /^(mcp|session(id)?|id|header|transport|server|(un|re)?initiali[sz](ed?|ation)|bad|request|error|message|detail|code|no|not|such|(in)?valid|unknown|missing|found|find|could|expired|terminated|closed|active|exists?|provided|required|please|again|does|has|been|is|was|or|for|with|the|a)$/i;

/** Whether the server itself said that it did not run the request, or that the request is over. */
export function isRefusal(error: unknown): boolean {
  const complaint = complaintOf(error);
  const status = complaint?.status ?? 200;
  // "See Other" is how a server points to the result of what it has done.
  return complaint !== undefined && status < 500 && status !== 303;
}

/** Whether the session is what was refused. A text with any other word may be the tool's own. */
export function isLostSession(error: unknown): boolean {
  const { status, code, message = '' } = complaintOf(error) ?? {};
  const words = message.replaceAll(SESSION_ID, '').match(/\p{L}+/gu) ?? [];
  if (!words.every((word) => SESSION_WORD.test(word))) return false;
  // The protocol says a bare 404, but many servers answer 400, and say why.
  if (status === 404 && code === undefined && /^(not found)?$/i.test(message)) return true;
  return (status === 404 || status === 400) && /session|initiali/i.test(message);
}

/** Whether the error says nothing against the connection, whose session is then worth keeping. */
export function leavesSession(error: unknown): boolean {
  const complaint = complaintOf(error);
  return complaint !== undefined && [undefined, 401, 429].includes(complaint.status);
}

/** The end of a sentence about a server. Secrets go first, since a cut could split one. */
export function describeFailure(error: unknown, secrets: string[] = []): string {
  const isUnclear = error instanceof UnclearProbe;
  const [own = '', details] = causeOf(isUnclear ? error.cause : error).map((text) =>
    excerpt(redact(text, secrets)),
  );
  return withDetails(sentence(own) + (isUnclear ? TRY_HANDSHAKE : ''), details);
}

/** Whether no connection could be made at all. */
export function isUnreachable(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  if ('syscall' in error) return error.syscall === 'connect' || error.syscall === 'getaddrinfo';
  return isUnreachable(error instanceof AggregateError ? error.errors[0] : error.cause);
}

function causeOf(error: unknown): [own: string] | [own: string, details: string] {
  if (error instanceof Mishap) return [error.message];
  const advice = networkAdvice(error);
  if (advice) return [`the connection failed. ${advice.text}`];
  const complaint = complaintOf(error);
  if (complaint) {
    const { status, code, message } = complaint;
    return [
      `it answered with ${status === undefined ? `error ${code}` : `HTTP ${status}`}`,
      message,
    ];
  }
  if (error instanceof SdkError && error.code === SdkErrorCode.ConnectionClosed) {
    return ['the connection was lost before it answered'];
  }
  // The parser's message quotes a piece of the answer, which could be a piece of a secret.
  if (error instanceof SyntaxError) return ['its answer is not valid JSON'];
  if (!(error instanceof Error)) return ['the request went wrong', messageOf(error)];
  if (isTimeout(error)) return ['it did not answer in time'];
  if (error.name === 'ZodError') return ['its answer is not an MCP message'];
  if (error instanceof AggregateError) return causeOf(error.errors[0]);
  if (error.cause instanceof Error) return causeOf(error.cause);
  if ('syscall' in error) return [`the connection failed (${error.message})`];
  const isNetwork =
    'code' in error && !(error instanceof SdkError || error instanceof DOMException);
  return [isNetwork ? 'the connection failed' : 'the request went wrong', error.message];
}

function isTimeout(error: Error): boolean {
  if (error instanceof SdkError) return error.code === SdkErrorCode.RequestTimeout;
  return error.name === 'TimeoutError';
}
