import type { Fault } from '../failures/fault.ts';
import type { Habits } from './habits.ts';
import type { Call } from './native-api.ts';

const REFUSING_STATUSES = new Set([400, 422]);

const SIGNATURE =
  /signature|encrypted.content.*(verif|decrypt)|thinking`? blocks?|item (with id )?'\w+'/i;
const SCHEMA = /schema|(output|response|text|config)[._ ]format|mime.?type|json mode|grammar/i;
const SCHEMA_MODE = /not (support|enabled|available|permitted)|unsupported|unknown (name|param)/i;
const THIS_SCHEMA = /invalid schema|format\.schema|too (large|many|complex)/i;
const THINKING = /thinking|reasoning|effort|output_config|anthropic-beta/i;

// Each holds the highest ceiling that the model takes, or the lowest that it does not.
const CEILING_AT_MOST = /max_tokens: \d+ > (\d+)|at most (\d+) (?:completion|output) tokens/i;
const CEILING_BELOW = /maxOutputTokens.* to (\d+) \(exclusive\)/i;

/** The changes that might answer a refusal of a request's form, likeliest first. */
export function changesFor({ details: { status = 0, words = '' } }: Fault, call: Call): Habits[] {
  if (status === 413) return [{ refusesTheseImages: true }];
  if (!REFUSING_STATUSES.has(status)) return [];

  const { thinking, habits } = call;
  const mostOutputTokens = ceilingIn(words);
  const isAboutMode = SCHEMA_MODE.test(words) && !THIS_SCHEMA.test(words);
  const refusedThinking = thinking && [...(habits.refusedThinking ?? []), thinking.name];
  // In order: words about a signature or the temperature often name thinking as well.
  const candidates: [fits: boolean, change: Habits][] = [
    [mostOutputTokens > 0 && mostOutputTokens < call.ceiling, { mostOutputTokens }],
    [SIGNATURE.test(words), { refusesTheseSignatures: true }],
    [/temperature/i.test(words), { refusesTemperature: true }],
    [/encrypted.content/i.test(words), { refusesEncryptedReasoning: true }],
    [/\bstream(ing)?\b/i.test(words), { refusesStream: true }],
    [SCHEMA.test(words), isAboutMode ? { refusesSchemaMode: true } : { refusesThisSchema: true }],
    [THINKING.test(words) && thinking !== undefined && !SIGNATURE.test(words), { refusedThinking }],
    [/image/i.test(words), { refusesTheseImages: true }],
  ];
  return candidates.filter(([fits]) => fits).map(([, change]) => change);
}

/** Zero if the words name none. */
function ceilingIn(words: string): number {
  const [, one, other] = CEILING_AT_MOST.exec(words) ?? [];
  const [, below = 1] = CEILING_BELOW.exec(words) ?? [];
  return Number(one ?? other ?? Number(below) - 1);
}

/** Many gateways, and some of Azure's models, know only Chat Completions. */
export function lacksResponses({ details: { status = 0, words = '' } }: Fault): boolean {
  if (status === 400)
    return /not supported.*responses|responses.*not (supported|enabled|work)|operation is unsupported/i.test(
      words,
    );
  return [404, 405, 501].includes(status) && !/\b(model|deployment|item)\b/i.test(words);
}
