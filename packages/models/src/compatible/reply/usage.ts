import type { Usage } from '@capstan/contracts';
import { isObject, type JsonObject, objectOf } from '../../json.ts';

// Far above any context window, and low enough that sums of it fit the ledger.
const MAX_TOKENS = 100_000_000;

/** The counts as the provider gives them. Each may be missing. */
export interface Counts {
  input?: number;
  output?: number;
  total?: number;
  cached?: number;
  cacheWrite?: number;
  reasoning?: number;
  /** The provider's own fields, each as it was last given. */
  raw?: JsonObject;
}

/** Servers that report more than once give running totals, sometimes a few fields at a time. */
export function updateCounts(counts: Counts, chunk: JsonObject, choice: JsonObject): Counts {
  const usage = [chunk.usage, choice.usage, objectOf(chunk.x_groq).usage].find(isObject);
  if (!usage) return counts;
  const input = objectOf(usage.prompt_tokens_details ?? usage.input_tokens_details);
  const output = objectOf(usage.completion_tokens_details ?? usage.output_tokens_details);
  return {
    input: largest(counts.input, usage.prompt_tokens ?? anthropicInput(usage)),
    output: largest(counts.output, usage.completion_tokens, usage.output_tokens),
    total: largest(counts.total, usage.total_tokens),
    cached: largest(
      counts.cached,
      input.cached_tokens,
      usage.cached_tokens,
      usage.prompt_cache_hit_tokens,
      usage.cache_read_input_tokens,
    ),
    cacheWrite: largest(
      counts.cacheWrite,
      input.cache_write_tokens,
      usage.cache_creation_input_tokens,
    ),
    reasoning: largest(counts.reasoning, output.reasoning_tokens, usage.reasoning_tokens),
    // Some close with a report of zeros.
    raw: largest(...Object.values(usage)) ? { ...counts.raw, ...usage } : (counts.raw ?? usage),
  };
}

/** Undefined when the counts cannot be believed, so that the caller estimates instead. */
export function toUsage({
  input,
  output,
  total,
  cached = 0,
  cacheWrite = 0,
  reasoning = 0,
}: Counts): Usage | undefined {
  const inputTokens = input ?? difference(total, output);
  // No request is free of input: zeros are what some servers send in place of counting.
  if (!inputTokens) return undefined;

  // Some count reasoning beside the completion. The total shows it, or else the sizes do.
  const remainder = difference(total, inputTokens);
  if (output === undefined && remainder === undefined) return undefined;
  const counted = Math.max(output ?? 0, remainder ?? 0);
  const outputTokens = reasoning > counted ? counted + reasoning : counted;
  const cachedTokens = Math.min(cached, inputTokens);
  return {
    inputTokens,
    outputTokens,
    cachedTokens,
    ...(cacheWrite > 0 && { cacheWriteTokens: Math.min(cacheWrite, inputTokens - cachedTokens) }),
    reasoningTokens: reasoning || outputTokens - (output ?? outputTokens),
  };
}

/** Anthropic's spelling leaves what was read from or written to the cache out of the input. */
function anthropicInput(usage: JsonObject): number | undefined {
  const fresh = largest(usage.input_tokens);
  const read = largest(usage.cache_read_input_tokens) ?? 0;
  const written = largest(usage.cache_creation_input_tokens) ?? 0;
  return fresh === undefined ? undefined : fresh + read + written;
}

function difference(whole: number | undefined, part: number | undefined): number | undefined {
  return whole !== undefined && part !== undefined && whole >= part ? whole - part : undefined;
}

function largest(...values: unknown[]): number | undefined {
  const counts = values
    .map((value) => (typeof value === 'string' && /^\d+$/.test(value) ? Number(value) : value))
    .filter((value) => typeof value === 'number')
    .filter((value) => value >= 0 && value <= MAX_TOKENS);
  return counts.length > 0 ? Math.ceil(Math.max(...counts)) : undefined;
}
