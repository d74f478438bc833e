import { type JsonObject, objectsOf } from '../../json.ts';

const MARK = { cache_control: { type: 'ephemeral' } };

interface Message {
  role: string;
  content: unknown;
}

/** Marks the last of these blocks or tools that can bear a mark. */
export function withMark(content: unknown): JsonObject[] {
  const blocks = blocksOf(content);
  const last = blocks.findLastIndex(({ type }) => !String(type).endsWith('thinking'));
  return blocks.map((block, index) => (index === last ? { ...block, ...MARK } : block));
}

/**
 * Uses the two marks that tools and instructions leave. The one at the end serves this turn's next
 * call. The one where history ends serves the next turn, in which this turn may be told differently.
 */
export function markConversation(messages: Message[]): Message[] {
  const request = messages.findLastIndex(
    ({ role, content }) => role === 'user' && blocksOf(content)[0]?.type === 'text',
  );
  const marked = [request - 1, messages.length - 1];
  return messages.map(({ role, content }, index) => ({
    role,
    content: marked.includes(index) ? withMark(content) : blocksOf(content),
  }));
}

function blocksOf(content: unknown): JsonObject[] {
  return typeof content === 'string' ? [{ type: 'text', text: content }] : objectsOf(content);
}
