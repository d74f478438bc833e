import type { Fault } from '../failures/fault.ts';
import { lowerCeiling, saysCeilingIsTooHigh } from '../failures/output-limit.ts';
import { withRefusedSchema } from '../structured/refused-schemas.ts';
import type { Habits } from './habits.ts';
import type { Call } from './native-api.ts';

const REFUSING_STATUSES = new Set([400, 404, 422]);

const SIGNATURE =
  /signature|encrypted.content.*(verif|decrypt)|thinking`? blocks?|final `assistant`|item (with id )?'\w+'/i;
const SCHEMA = /schema|(output|response|text|config)[._ ]format|mime.?type|json mode|grammar/i;
const THIS_SCHEMA = /invalid schema|format\.schema|json_schema\.|too (large|many|complex)/i;
const THINKING = /thinking|reasoning|effort|output_config|anthropic-beta/i;

// Google often says no more than this.
const VAGUE = /contains an invalid argument/i;

/** The changes that might answer a refusal of a request's form, likeliest first. */
export function changesFor({ details }: Fault, call: Call): Habits[] {
  const { status = 0, words = '', overflow } = details;
  if (status === 413) return [{ refusesTheseImages: true }];
  if (overflow || !REFUSING_STATUSES.has(status)) return [];
  if (saysCeilingIsTooHigh(words)) {
    const maxOutputTokens = lowerCeiling(words, call.ceiling);
    return maxOutputTokens ? [{ maxOutputTokens }] : [];
  }
  // Words about a signature name thinking as well, which is not what was refused.
  if (SIGNATURE.test(words)) return [{ refusesTheseSignatures: true }];

  const { thinking, habits, answerSchema } = call;
  const refusedThinking = thinking && [...(habits.refusedThinking ?? []), thinking.name];
  const withoutThisSchema = withRefusedSchema(answerSchema, habits);
  const candidates: [sign: RegExp, change: Habits][] = [
    [/temperature/i, { refusesTemperature: true }],
    [/encrypted.content/i, { refusesEncryptedReasoning: true }],
    [/\bstream(ing)?\b/i, { stream: false }],
    [THIS_SCHEMA, withoutThisSchema],
    [SCHEMA, { refusesSchemaMode: true }],
    [THINKING, refusedThinking ? { refusedThinking } : {}],
    [/image/i, { refusesTheseImages: true }],
    [VAGUE, withoutThisSchema],
    [VAGUE, { refusesTheseSignatures: true }],
  ];
  return candidates.filter(([sign]) => sign.test(words)).map(([, change]) => change);
}

/** Many gateways, and some of Azure's models, know only Chat Completions. */
export function lacksResponses({ details: { status = 0, words = '' } }: Fault): boolean {
  if (status === 400)
    return /not supported.*responses|responses.*not (supported|enabled|work)|operation is unsupported/i.test(
      words,
    );
  return [404, 405, 501].includes(status) && !/\b(model|deployment|item)\b/i.test(words);
}
