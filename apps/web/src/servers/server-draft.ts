import type { ServerInput } from '@capstan/client';
import { amountOf, typed } from '../admin/edits.ts';

type Auth = NonNullable<ServerInput['auth']>;

export type AuthKind = 'none' | 'token' | Auth['kind'];

/** A server's entry as its form holds it. An empty secret keeps the stored one. */
export interface ServerDraft {
  name: string;
  url: string;
  protocol: NonNullable<ServerInput['protocol']>;
  authKind: AuthKind;
  token: string;
  clientId: string;
  clientSecret: string;
  issuer: string;
  authorizationUrl: string;
  tokenUrl: string;
  scopes: string;
  instructions: string;
  passesIdentity: boolean;
  teams: string[];
  requireConfirmation: boolean;
  alwaysConfirm: string[];
  readOnly: string[];
  forms: boolean;
  linkOrigin: string;
  timeoutSeconds: string;
  maxConcurrentCalls: string;
}

export function draftOf(entry?: ServerInput): ServerDraft {
  const auth: Partial<Record<keyof ServerDraft, string | string[]>> = { ...entry?.auth };
  const text = (key: keyof ServerDraft): string => [auth[key] ?? []].flat().join(' ');
  return {
    name: entry?.name ?? '',
    url: entry?.url ?? '',
    protocol: entry?.protocol ?? 'auto',
    // The API does not tell whether a token is stored.
    authKind: entry?.auth?.kind ?? 'token',
    token: '',
    clientId: text('clientId'),
    clientSecret: '',
    issuer: text('issuer'),
    authorizationUrl: text('authorizationUrl'),
    tokenUrl: text('tokenUrl'),
    scopes: text('scopes'),
    instructions: text('instructions'),
    passesIdentity: entry?.identityHeaders !== undefined,
    teams: entry?.teams ?? [],
    requireConfirmation: entry?.requireConfirmation ?? true,
    alwaysConfirm: entry?.alwaysConfirm ?? [],
    readOnly: entry?.readOnly ?? [],
    forms: entry?.forms ?? false,
    linkOrigin: entry?.linkOrigin ?? '',
    timeoutSeconds: String(entry?.timeoutSeconds ?? 300),
    maxConcurrentCalls: typed(entry?.maxConcurrentCalls),
  };
}

export function isShared(kind: AuthKind): boolean {
  return kind !== 'user-token' && kind !== 'oauth';
}

/** Keys that the form does not know stay as they were in `before`. */
export function entryOf(draft: ServerDraft, before?: ServerInput): ServerInput {
  const { protocol, teams, requireConfirmation, alwaysConfirm, readOnly, forms, authKind } = draft;
  const url = draft.url.trim();
  // A variable's name is no secret and comes back from the API, yet it too was meant for one address.
  const kept = before?.url === url ? before : undefined;
  const auth = authOf(draft);
  const hasClient = auth !== undefined && 'clientId' in auth && auth.clientId;
  return {
    ...before,
    name: draft.name.trim(),
    url,
    protocol,
    auth,
    token: authKind === 'token' ? (given(draft.token) ?? kept?.token) : null,
    clientSecret: hasClient ? (given(draft.clientSecret) ?? kept?.clientSecret) : null,
    identityHeaders:
      draft.passesIdentity && isShared(authKind) ? (before?.identityHeaders ?? {}) : undefined,
    teams,
    requireConfirmation,
    alwaysConfirm,
    readOnly,
    forms,
    linkOrigin: given(draft.linkOrigin),
    timeoutSeconds: Number(draft.timeoutSeconds) || undefined,
    maxConcurrentCalls: amountOf(draft.maxConcurrentCalls),
  };
}

function authOf(draft: ServerDraft): Auth | undefined {
  const { authKind: kind } = draft;
  const client = {
    issuer: given(draft.issuer),
    tokenUrl: given(draft.tokenUrl),
    scopes: given(draft.scopes)
      ?.split(/[\s,]+/)
      .filter(Boolean),
  };
  switch (kind) {
    case 'none':
    case 'token':
      return undefined;
    case 'user-token':
      return { kind, instructions: given(draft.instructions) };
    case 'client-credentials':
      return { kind, ...client, clientId: draft.clientId.trim() };
    case 'oauth': {
      const authorizationUrl = given(draft.authorizationUrl);
      return { kind, ...client, clientId: given(draft.clientId), authorizationUrl };
    }
  }
}

function given(text: string): string | undefined {
  return text.trim() || undefined;
}
