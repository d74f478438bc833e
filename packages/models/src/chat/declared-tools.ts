import type { ModelRequest, ToolDefinition } from '@capstan/contracts';
import { sendableName } from './sendable.ts';

const UNAVAILABLE = 'This tool cannot be called now.';

/**
 * A request's tools. If it offers none, stand-ins for those that its messages call, since some
 * providers refuse calls to a tool that the request does not declare.
 */
export function declaredTools({
  messages,
  tools,
}: Pick<ModelRequest, 'messages' | 'tools'>): ToolDefinition[] {
  if (tools.length > 0) return tools;
  const calls = messages.flatMap((message) => ('toolCalls' in message ? message.toolCalls : []));
  const names = new Set(calls.map(({ name }) => sendableName(name, new Set())));
  return [...names].map((name) => ({ name, description: UNAVAILABLE, inputSchema: {} }));
}
