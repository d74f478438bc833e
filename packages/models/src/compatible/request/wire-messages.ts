import type { AssistantMessage, ModelRequest, ToolCall } from '@capstan/contracts';
import { NO_OUTPUT, sendableArguments, sendableName } from '../../chat/sendable.ts';
import { WireIds } from '../../chat/wire-ids.ts';
import type { JsonObject } from '../../json.ts';
import { type Opaque, unpackOpaque } from '../opaque.ts';
import type { Quirks } from '../quirks.ts';
import { renameCalls } from '../reasoning-details.ts';
import { WireImages } from './wire-images.ts';

const NO_ANSWER = '(no answer)';

interface Context {
  author: string;
  quirks: Quirks;
  ids: WireIds;
  offered: Set<string>;
}

/** A history in a form that the server takes, whatever the model wrote earlier. */
export function wireMessages(request: ModelRequest, author: string, quirks: Quirks): JsonObject[] {
  const ids = new WireIds(quirks.shortCallIds ?? false);
  const context = { author, quirks, ids, offered: new Set(request.tools.map(({ name }) => name)) };
  const images = new WireImages(request.messages, quirks);
  const wire: JsonObject[] = [];
  const say = (role: string, content: unknown): void => {
    if (quirks.needsAnswerAfterTools && wire.at(-1)?.role === 'tool') {
      wire.push({ role: 'assistant', content: NO_ANSWER });
    }
    wire.push({ role, content });
  };

  for (const [index, message] of request.messages.entries()) {
    if (message.role === 'assistant') {
      const empty = !message.text.trim() && message.toolCalls.length === 0;
      if (!empty) wire.push(wireAssistant(message, context));
    } else if (message.role === 'tool') {
      const id = ids.find(message.toolCallId);
      const content = (message.text || NO_OUTPUT) + images.hold(id, message.images);
      wire.push({ role: 'tool', tool_call_id: id, content });
      // Nothing may come between the results of one reply, and a user's own message takes them along.
      const next = request.messages[index + 1]?.role;
      const parts = next === 'tool' || next === 'user' ? [] : images.release();
      if (parts.length > 0) say('user', parts);
    } else if (message.role === 'user' || message.text) {
      say(message.role, images.contentOf(message));
    }
  }
  return wire;
}

function wireAssistant(message: AssistantMessage, context: Context): JsonObject {
  const { author, quirks, ids } = context;
  const opaque = unpackOpaque(message, author);
  const calls = message.toolCalls.map((call, index) => ({
    // Of parallel calls, only the first is signed.
    extra_content: index === 0 ? quirks.unsignedCall : undefined,
    ...opaque?.callFields?.[call.id],
    ...wireCall(call, context),
  }));
  return {
    role: 'assistant',
    content: message.text.trim() ? message.text : null,
    ...(calls.length > 0 && { tool_calls: calls }),
    ...(calls.length > 0 && quirks.needsReasoning && { reasoning_content: '' }),
    ...(opaque && quirks.takesReasoning && wireReasoning(message, opaque, ids)),
  };
}

function wireReasoning(message: AssistantMessage, opaque: Opaque, ids: WireIds): JsonObject {
  const { text, reasoning = '' } = message;
  const { spelling } = opaque;
  const fields = renameCalls(opaque.fields ?? {}, (id) => ids.find(id));
  if (!spelling) return fields;
  if (spelling === 'content-part') {
    const thinking = { type: 'thinking', thinking: [{ type: 'text', text: reasoning }] };
    return { ...fields, content: text ? [thinking, { type: 'text', text }] : [thinking] };
  }
  if ('field' in spelling) return { ...fields, [spelling.field]: reasoning };
  return { ...fields, content: `${spelling.open}${reasoning}${spelling.close}${text}` };
}

function wireCall(call: ToolCall, { ids, offered }: Context): JsonObject {
  const name = sendableName(call.name, offered);
  return {
    id: ids.assign(call.id),
    type: 'function',
    function: { name, arguments: sendableArguments(call.arguments) },
  };
}
