import type { HopEnvelope, ToolPart } from '@capstan/client';
import { parseStructure } from '../answer/describe-tool.ts';

/** What a call of `message_agent` asked. A refused call's arguments can be anything. */
export function readAsk(part: Pick<ToolPart, 'arguments'>): HopEnvelope & { agent: string } {
  const given = new Map(Object.entries(parseStructure(part.arguments) ?? {}));
  const text = (field: string): string => {
    const value: unknown = given.get(field);
    return typeof value === 'string' ? value : '';
  };
  return {
    agent: text('agent'),
    task: text('task'),
    constraints: text('constraints'),
    expecting: text('expecting'),
  };
}
