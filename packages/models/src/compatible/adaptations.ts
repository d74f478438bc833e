import type { ModelRequest } from '@capstan/contracts';
import type { Fault } from '../failures/fault.ts';
import { lowerCeiling, saysCeilingIsTooHigh } from '../failures/output-limit.ts';
import { withRefusedSchema } from '../structured/refused-schemas.ts';
import type { Quirks } from './quirks.ts';
import { ceilingOf } from './request/request-body.ts';
import { effortFor, EVERY_EFFORT } from './request/wire-thinking.ts';

type Change = Partial<Quirks>;

/** A request, the form in which it was sent, and what the server said to it. */
interface Refusal {
  request: ModelRequest;
  quirks: Quirks;
  words: string;
}

interface Adaptation {
  /** Every one of these must be found in the server's words. */
  signs: RegExp[];
  unless?: RegExp;
  change: Change | ((refusal: Refusal) => Change);
}

const REFUSAL = new RegExp(
  [
    'unsupported|unknown|unrecogni[sz]ed|unexpected|unavailable|unimplemented',
    'extra |forbidden|disabled|deprecated|instead|only|be false|be verified',
    "(not|n't|no) (\\w+ )?(support|permit|allow|implement|accept|available|enabled|stream|use)",
    'invalid (param|field|arg|key|value)',
  ].join('|'),
  'i',
);

const UNSUPPORTED = /support|implement|requires --/i;
const SCHEMA_MODE =
  /response.?(format|schema|mime)|json.?(schema|mode)|structured.?output|grammar/i;
const ABOUT_A_VALUE =
  /value|one of|(should|must) be|mandatory|cannot be disabled|\b(none|minimal)\b/i;

// In order: words that name `stream_options` often name `stream` as well.
const ADAPTATIONS: Adaptation[] = [
  { signs: [/stream_options|include_usage/], change: { streamOptions: false } },
  { signs: [/cache_control/], change: { takesCacheMark: false } },
  { signs: [/max_completion_tokens/], change: { needsBothCeilings: false } },
  { signs: [/max_(completion_)?tokens/, REFUSAL], change: otherCeilingField },
  { signs: [/temperature/i, /range|between|less than|at most|<=/i], change: { maxTemperature: 1 } },
  { signs: [/temperature/i], change: { refusesTemperature: true } },
  {
    signs: [/schema conversion failed|(parse|compile) grammar/i],
    change: { needsPlainTools: true },
  },
  {
    signs: [SCHEMA_MODE, /\btools?\b|function.?call/i],
    change: { refusesSchemaWithTools: true },
  },
  {
    signs: [
      /invalid (json.)?schema|schema (conversion|is too|must|contains)|(parse|compile) grammar/i,
    ],
    change: ({ request, quirks }) => withRefusedSchema(request.answerSchema, quirks),
  },
  { signs: [SCHEMA_MODE], change: { refusesSchemaMode: true } },
  { signs: [/reasoning_content/, /missing|must be passed/i], change: { needsReasoning: true } },
  {
    signs: [/chat_template_kwargs|enable_thinking|["'`.]thinking\b|: thinking\b/],
    change: { thinking: 'reasoning_effort' },
  },
  {
    signs: [/reasoning|think/i],
    unless: /reasoning_(content|details)|messages|chat_template_kwargs/,
    change: withoutThisEffort,
  },
  { signs: [/reasoning|thinking/i, REFUSAL], change: { takesReasoning: false } },
  { signs: [/call.?id/i, /length (of )?9/], change: { shortCallIds: true } },
  { signs: [/role 'user' after role 'tool'/], change: { needsAnswerAfterTools: true } },
  { signs: [/\bstream(s|ing|ed)?\b/i, REFUSAL], change: { stream: false } },
  {
    signs: [/image|vision|multi-?modal/i, /support|implement|not a multi|unknown variant/i],
    unless: /format|size|dimension|mime|media.?type|unsupported image/i,
    change: { refusesImages: true },
  },
  {
    signs: [/array schema missing items|items: missing field/i],
    change: { needsArrayItems: true },
  },
  {
    signs: [/\btools?\b|tool_choice|function.?call/i, UNSUPPORTED],
    unless: /schema/i,
    change: { refusesTools: true },
  },
];

// Servers refuse images and schemas in too many words to list. A request without any is unchanged.
const WITHOUT_IMAGES: Change = { refusesTheseImages: true };
const WITHOUT_SCHEMA: Change = { refusesSchemaMode: true };

const REFUSING_STATUSES = new Set([400, 404, 405, 406, 415, 422]);

/** The changes that might answer a server's refusal of the request's form, likeliest first. */
export function adaptationsFor(fault: Fault, request: ModelRequest, quirks: Quirks): Change[] {
  const { status, overflow, words = '' } = fault.details;
  if (status === 413) return [WITHOUT_IMAGES];
  if (overflow) return [];
  const isRefusing = status !== undefined && REFUSING_STATUSES.has(status);
  // Under another name, a ceiling that is merely too high might be ignored, and so lifted.
  if (saysCeilingIsTooHigh(words)) {
    const maxOutputTokens = lowerCeiling(words, ceilingOf(request, quirks));
    return maxOutputTokens && (isRefusing || status === 500) ? [{ maxOutputTokens }] : [];
  }

  const fitting = ADAPTATIONS.filter(
    ({ signs, unless }) => signs.every((sign) => sign.test(words)) && !unless?.test(words),
  ).map(({ change }) =>
    typeof change === 'function' ? change({ request, quirks, words }) : change,
  );

  if (status === 501) return [...fitting, WITHOUT_SCHEMA, { stream: false }];
  // In a server's own failure, or in mid-answer, looser words would be too easily misread.
  if (status === undefined || status === 500) {
    const resort = /image/i.test(words) ? [WITHOUT_IMAGES] : [];
    return UNSUPPORTED.test(words) || SCHEMA_MODE.test(words) ? [...fitting, ...resort] : resort;
  }
  return isRefusing ? [...fitting, WITHOUT_IMAGES, WITHOUT_SCHEMA] : [];
}

function otherCeilingField({ quirks, words }: Refusal): Change {
  if (!words.includes(quirks.ceilingField)) return {};
  const isOlder = quirks.ceilingField === 'max_tokens';
  return { ceilingField: isOlder ? 'max_completion_tokens' : 'max_tokens' };
}

function withoutThisEffort({ request, quirks, words }: Refusal): Change {
  const effort = effortFor(request.parameters.reasoning, quirks);
  if (!effort) return {};
  if (!ABOUT_A_VALUE.test(words)) return { refusedEfforts: EVERY_EFFORT };
  return { refusedEfforts: [...(quirks.refusedEfforts ?? []), effort] };
}
