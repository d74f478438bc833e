import { authorOf } from '../chat/author.ts';
import type { Wire } from '../chat/wire.ts';
import { adaptationsFor } from './adaptations.ts';
import { endpoint } from './endpoint.ts';
import { type Quirks, quirksOf } from './quirks.ts';
import { ReplyBuilder } from './reply/reply-builder.ts';
import { requestBody } from './request/request-body.ts';

/** OpenAI's Chat Completions, however loosely a server speaks it. */
export const compatibleWire: Wire = ({ model, apiKey, request, lessons }) => {
  const quirks: Quirks = { ...quirksOf(model.baseUrl), ...lessons };
  const { text, sent } = requestBody(model, request, quirks);
  const toolNames = request.tools.map(({ name }) => name);
  return {
    ...endpoint(model.baseUrl, 'chat/completions', apiKey),
    body: text,
    sent,
    reader: (options) => new ReplyBuilder({ ...options, toolNames, author: authorOf(model) }),
    adaptationsFor: (fault) => adaptationsFor(fault, request, quirks),
  };
};
