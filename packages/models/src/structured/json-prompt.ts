import type { ModelMessage, ModelRequest } from '@capstan/contracts';
import { schemaInstructions } from './schema-instructions.ts';

/**
 * The same request for a model that has no schema mode: the last message of the user asks for the
 * JSON, and `answerSchema` is gone. In the system prompt, one turn's schema would void the cache of
 * its whole thread.
 */
export function withJsonPrompt({ answerSchema, ...request }: ModelRequest): ModelRequest {
  if (!answerSchema) return request;
  const { messages } = request;
  const instructions = schemaInstructions(answerSchema);
  const last = messages.findLast(({ role }) => role === 'user');
  if (!last) return { ...request, messages: [...messages, { role: 'user', text: instructions }] };
  const asking: ModelMessage = { ...last, text: `${last.text}\n\n${instructions}` };
  return { ...request, messages: messages.with(messages.lastIndexOf(last), asking) };
}
