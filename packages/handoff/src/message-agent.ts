import {
  describeIssues,
  MESSAGE_AGENT,
  type HopEnvelope,
  type ListedTool,
} from '@capstan/contracts';
import { inputSchemaOf, readArguments } from '@capstan/tools';
import { z } from 'zod';
import { FIELDS, toolDescription } from './prompts.ts';
import type { Reach } from './reach.ts';

const required = (most: number) => z.string().trim().min(1).max(most);

// Some models write null for a field that they mean to leave out.
const optional = (most: number) =>
  z.preprocess((given) => given ?? '', z.string().trim().max(most)).default('');

// Any other field is dropped: who asks, for whom and how deep is not the model's to say.
const input = z.object({
  agent: required(500).describe(FIELDS.agent),
  task: required(100_000).describe(FIELDS.task),
  constraints: optional(20_000).describe(FIELDS.constraints),
  expecting: optional(20_000).describe(FIELDS.expecting),
});

const inputSchema = inputSchemaOf(input);

/** A call's arguments. `agent` is as the model wrote it. */
export type Ask = HopEnvelope & { agent: string };

export function messageAgentTool(reach: Reach, maxHops: number): ListedTool {
  const description = toolDescription(reach, maxHops);
  // No pattern among an agent's tools grants it: `handsTo` does.
  return { name: MESSAGE_AGENT, description, inputSchema, hints: {}, needsNoGrant: true };
}

export function readAsk(text: string): Ask | { fault: string } {
  const reading = readArguments(text, { type: 'object' });
  if ('fault' in reading) return reading;
  const { data, error } = input.safeParse(reading.args);
  if (!error) return data;
  return {
    fault: `its arguments are invalid: ${describeIssues(error.issues)}. Correct them and call it again.`,
  };
}
