import type { AssistantMessage, Message } from '@ag-ui/core';
import type { Exchange, TranscriptPart } from '@capstan/contracts';
import { remoteIdOf, remoteToolNameOf } from '../stream/names.ts';

/**
 * A thread's turns as AG-UI messages, the newest of which has the position `lastPosition`. A message
 * has the same id in every run, because a server that keeps the thread itself merges by id.
 */
export function conversationOf(exchanges: Exchange[], lastPosition: number): Message[] {
  const ids = new Ids();
  const firstPosition = lastPosition - exchanges.length + 1;
  return exchanges.flatMap(({ message, transcript }, index): Message[] => [
    { id: ids.of(`capstan-${firstPosition + index}`), role: 'user', content: message },
    ...repliesOf(transcript.parts, ids),
  ]);
}

function repliesOf(parts: TranscriptPart[], ids: Ids): Message[] {
  const messages: Message[] = [];
  let reply: AssistantMessage | undefined;
  for (const part of parts) {
    if (part.kind === 'text') {
      reply = { id: ids.of(part.id), role: 'assistant', content: part.text.replace(/^\n\n/, '') };
      messages.push(reply);
    }
    const name = part.kind === 'tool' && remoteToolNameOf(part.name);
    if (!name) continue;

    if (!reply || remoteIdOf(reply.id) !== remoteIdOf(part.messageId)) {
      reply = { id: ids.of(part.messageId), role: 'assistant' };
      messages.push(reply);
    }
    const id = ids.of(part.id);
    reply.toolCalls ??= [];
    reply.toolCalls.push({ id, type: 'function', function: { name, arguments: part.arguments } });
    if (part.result !== undefined)
      messages.push({
        id: `${part.id}:result`,
        role: 'tool',
        toolCallId: id,
        content: part.result,
      });
  }
  return messages;
}

/** Gives a server its own ids back, unless it used one twice. */
class Ids {
  readonly #given = new Set<string>();

  of(logId: string): string {
    const own = remoteIdOf(logId);
    const candidates = [own, logId, `${logId}:${this.#given.size}`];
    const id = candidates.find((one) => one !== '' && !this.#given.has(one)) ?? logId;
    this.#given.add(id);
    return id;
  }
}
