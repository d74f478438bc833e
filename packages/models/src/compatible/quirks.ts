import type { JsonObject } from '../json.ts';
import type { SchemaLessons } from '../structured/refused-schemas.ts';

/** How a server wants its requests. */
export interface Quirks extends SchemaLessons {
  stream: boolean;
  /** Whether it takes `stream_options`, without which many streams report no usage. */
  streamOptions: boolean;
  ceilingField: 'max_tokens' | 'max_completion_tokens';
  /** Only `max_completion_tokens` bounds its thinking, and only `max_tokens` its older models. */
  needsBothCeilings?: boolean;
  /** The most that its model can write, if it has said so. */
  maxOutputTokens?: number;
  /** The field that carries the reasoning level. */
  thinking:
    | 'reasoning_effort'
    | 'reasoning'
    | 'thinking'
    | 'enable_thinking'
    | 'chat_template_kwargs';
  refusedEfforts?: string[];
  refusesTemperature?: boolean;
  maxTemperature?: number;
  /** It may enforce a schema by a grammar alone, which the model never reads. */
  usesGrammar: boolean;
  refusesSchemaWithTools?: boolean;
  /** Whether it takes back the reasoning that it sent. */
  takesReasoning: boolean;
  /** It refuses tool calls that lack `reasoning_content`, even those that another model made. */
  needsReasoning?: boolean;
  /** It takes only call ids of exactly nine letters and digits. */
  shortCallIds?: boolean;
  /** It refuses a user's message straight after a tool's result. */
  needsAnswerAfterTools?: boolean;
  /** It takes no images. */
  refusesImages?: boolean;
  /** It has refused this request's images, and may well take others. */
  refusesTheseImages?: boolean;
  /** It takes no tools, so those that need no grant are left out where there is no other. */
  refusesTools?: boolean;
  /** It refuses a schema of an array that does not say what the items are. */
  needsArrayItems?: boolean;
  /** It refuses a tool whose schema has a rule that its grammar cannot hold. */
  needsPlainTools?: boolean;
  /** It has Claude cache a request that bears a `cache_control`. */
  takesCacheMark?: boolean;
  /** The `extra_content` that it needs on a call which it did not sign itself. */
  unsignedCall?: JsonObject;
  /** A header that needs the key, beside `authorization`. */
  keyHeader?: string;
  headers?: Record<string, string>;
}

// An unknown address is most often llama.cpp, vLLM, Ollama or their like.
const USUAL: Quirks = {
  stream: true,
  streamOptions: true,
  ceilingField: 'max_tokens',
  thinking: 'chat_template_kwargs',
  usesGrammar: true,
  takesReasoning: true,
};

const OPENAI: Partial<Quirks> = { ceilingField: 'max_completion_tokens', usesGrammar: false };

const BY_DOMAIN: Record<string, Partial<Quirks>> = {
  'openai.com': OPENAI,
  'openai.azure.com': { ...OPENAI, keyHeader: 'api-key' },
  // It ignores `response_format`, and says nothing.
  'anthropic.com': {
    keyHeader: 'x-api-key',
    headers: { 'anthropic-version': '2023-06-01' },
    refusesSchemaMode: true,
  },
  'googleapis.com': {
    unsignedCall: { google: { thought_signature: 'skip_thought_signature_validator' } },
    usesGrammar: false,
  },
  'openrouter.ai': { thinking: 'reasoning', takesCacheMark: true },
  'deepseek.com': { needsReasoning: true, thinking: 'thinking', refusesSchemaMode: true },
  'moonshot.ai': { needsReasoning: true, thinking: 'thinking' },
  'z.ai': { thinking: 'thinking' },
  'aliyuncs.com': { thinking: 'enable_thinking', needsBothCeilings: true },
  'groq.com': { refusesSchemaWithTools: true },
  'x.ai': { usesGrammar: false },
  'mistral.ai': { streamOptions: false, shortCallIds: true, needsAnswerAfterTools: true },
};

export function quirksOf(baseUrl: string): Quirks {
  const host = `.${URL.parse(baseUrl)?.hostname}`;
  const known = Object.entries(BY_DOMAIN).find(([domain]) => host.endsWith(`.${domain}`));
  return known ? { ...USUAL, thinking: 'reasoning_effort', ...known[1] } : USUAL;
}
