import { clip, type InputRequest, type McpServerConfig } from '@capstan/contracts';
import type { ClientCapabilities } from '@modelcontextprotocol/client';
import { isObject } from '../../json.ts';
import { redact, redactSchema } from '../redact.ts';
import type { Route } from '../route.ts';
import { readForm } from './read-form.ts';

const MAX_MESSAGE_LENGTH = 2000;
const MAX_LINK_LENGTH = 4096;

/** Why a request is not put to a person. It reaches the model, so it never quotes the server. */
export interface Fault {
  fault: string;
}

export const UNPINNED: Fault = { fault: 'an administrator has pinned no origin for its links' };

/** Links are offered even where nobody waits, since they keep on the Connections page. */
export function capabilitiesFor(server: McpServerConfig, interactive: boolean): ClientCapabilities {
  const elicitation = {
    ...(server.forms && interactive && { form: {} }),
    ...(server.linkOrigin && { url: {} }),
  };
  return Object.keys(elicitation).length > 0 ? { elicitation } : {};
}

/** The parameters of an `elicitation/create`, as a request that this server may put to a person. */
export function readRequest(params: unknown, route: Route): InputRequest | Fault {
  const request = parse(isObject(params) ? params : {}, route);
  return 'fault' in request ? request : (objectionTo(request, route.server) ?? request);
}

/** Asked again before an answer is sent, since the operator may have changed their mind. */
export function objectionTo(request: InputRequest, server: McpServerConfig): Fault | undefined {
  if (request.mode === 'form') {
    return server.forms ? undefined : { fault: 'an administrator has not allowed it forms' };
  }
  if (!server.linkOrigin) return UNPINNED;
  return new URL(request.url).origin === server.linkOrigin
    ? undefined
    : { fault: 'its link is not on the origin that an administrator pinned' };
}

function parse(params: Record<string, unknown>, route: Route): InputRequest | Fault {
  const { mode = 'form', message, url, requestedSchema } = params;
  const { secrets } = route.credential;
  const words = redact(typeof message === 'string' ? message : '', secrets);
  const base = {
    server: route.server.name,
    message: clip(words, MAX_MESSAGE_LENGTH).toWellFormed(),
  };
  if (mode === 'form') {
    const fields = readForm(isObject(requestedSchema) && redactSchema(requestedSchema, secrets));
    return 'fault' in fields ? fields : { ...base, mode, fields };
  }
  if (mode !== 'url') return { fault: 'it asks for something other than a form or a link' };

  const link = typeof url === 'string' && url.length <= MAX_LINK_LENGTH ? URL.parse(url) : null;
  if (!link || !/^https?:$/.test(link.protocol) || link.username || link.password) {
    return { fault: 'its link is not a plain web address' };
  }
  if (redact(link.href, secrets) !== link.href) return { fault: 'its link holds a credential' };
  return { ...base, mode, url: link.href, host: link.host };
}
