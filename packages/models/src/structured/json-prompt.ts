import type { ModelRequest } from '@capstan/contracts';
import { schemaInstructions } from './schema-instructions.ts';

/**
 * The same request for a model that has no schema mode: the system prompt asks for the JSON, and
 * `answerSchema` is gone.
 */
export function withJsonPrompt({ answerSchema, ...request }: ModelRequest): ModelRequest {
  if (!answerSchema) return request;
  const instructions = schemaInstructions(answerSchema);
  // Many chat templates take one system message, and only at the start.
  const [first, ...rest] = request.messages;
  return {
    ...request,
    messages:
      first?.role === 'system'
        ? [{ role: 'system', text: `${first.text}\n\n${instructions}`.trimStart() }, ...rest]
        : [{ role: 'system', text: instructions }, ...request.messages],
  };
}
