import { readLimit, type LoweredBudget, type SendOptions } from '@capstan/client';
import { reasoningLevelSchema } from '@capstan/contracts';
import { readInput } from '../terminal/read-input.ts';
import { parseSchema } from './parse-schema.ts';

export interface ChoiceFlags {
  profile?: string;
  reasoning?: string;
  mode?: SendOptions['mode'];
  maxUsd?: string;
  maxTokens?: string;
  maxSeconds?: string;
  schema?: string;
}

/** What the flags ask of every message. A mistake in them stops the command before it sends one. */
export async function readChoices(flags: ChoiceFlags): Promise<SendOptions> {
  const { profile, mode, schema } = flags;
  const reasoning = reasoningLevelSchema.optional().safeParse(flags.reasoning);
  if (!reasoning.success) {
    throw new Error(`--reasoning must be one of: ${reasoningLevelSchema.options.join(', ')}.`);
  }
  if (schema === '-') throw new Error('--schema needs a file: standard input is for messages.');
  return {
    profile,
    reasoning: reasoning.data,
    mode,
    budget: limitsOf(flags),
    answerSchema: schema === undefined ? undefined : parseSchema(schema, await readInput(schema)),
  };
}

export function limitsOf(flags: ChoiceFlags): LoweredBudget {
  return {
    usd: limitOf('usd', flags.maxUsd),
    tokens: limitOf('tokens', flags.maxTokens),
    seconds: limitOf('seconds', flags.maxSeconds),
  };
}

export function limitOf(unit: keyof LoweredBudget, text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  const read = readLimit(unit, text);
  if ('problem' in read) throw new Error(`--max-${unit} ${read.problem}.`);
  return read.amount;
}
