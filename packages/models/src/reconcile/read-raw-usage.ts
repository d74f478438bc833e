import type { Usage } from '@capstan/contracts';
import { objectOf } from '../json.ts';

// This shares no code with the adapters that it checks: a mistake in one shows as a difference.

/** The largest count at any of these dotted paths, or 0. */
type Count = (...paths: string[]) => number;

interface Shape {
  /** A field that tells this shape from those after it. */
  mark: string;
  read: (count: Count) => Usage;
}

const SHAPES: Shape[] = [
  { mark: 'promptTokenCount', read: readGoogle },
  { mark: 'prompt_tokens', read: readChat },
  { mark: 'input_tokens_details', read: readResponses },
  { mark: 'input_tokens', read: readAnthropic },
];

/** A provider's own usage object in our terms. Undefined if it is of no known shape, or counts no input. */
export function readRawUsage(raw: Record<string, unknown> | null): Usage | undefined {
  const shape = SHAPES.find(({ mark }) => raw?.[mark] != null);
  const usage = shape?.read((...paths) => Math.max(...paths.map((path) => countAt(raw, path))));
  return usage?.inputTokens ? usage : undefined;
}

function readGoogle(count: Count): Usage {
  return {
    inputTokens: count('promptTokenCount') + count('toolUsePromptTokenCount'),
    outputTokens: count('candidatesTokenCount') + count('thoughtsTokenCount'),
    cachedTokens: count('cachedContentTokenCount'),
    reasoningTokens: count('thoughtsTokenCount'),
  };
}

function readChat(count: Count): Usage {
  const inputTokens = count('prompt_tokens');
  const reasoningTokens = count('completion_tokens_details.reasoning_tokens', 'reasoning_tokens');
  // Some servers count reasoning beside the completion, which the total or the sizes then show.
  const output = Math.max(count('completion_tokens'), count('total_tokens') - inputTokens);
  return {
    inputTokens,
    outputTokens: reasoningTokens > output ? output + reasoningTokens : output,
    cachedTokens: count(
      'prompt_tokens_details.cached_tokens',
      'cached_tokens',
      'prompt_cache_hit_tokens',
      'cache_read_input_tokens',
    ),
    cacheWriteTokens: count(
      'prompt_tokens_details.cache_write_tokens',
      'cache_creation_input_tokens',
    ),
    reasoningTokens,
  };
}

function readResponses(count: Count): Usage {
  return {
    inputTokens: count('input_tokens'),
    outputTokens: count('output_tokens'),
    cachedTokens: count('input_tokens_details.cached_tokens'),
    cacheWriteTokens: count('input_tokens_details.cache_write_tokens'),
    reasoningTokens: count('output_tokens_details.reasoning_tokens'),
  };
}

function readAnthropic(count: Count): Usage {
  const cachedTokens = count('cache_read_input_tokens');
  const cacheWriteTokens = count('cache_creation_input_tokens');
  return {
    inputTokens: count('input_tokens') + cachedTokens + cacheWriteTokens,
    outputTokens: count('output_tokens'),
    cachedTokens,
    cacheWriteTokens,
    reasoningTokens: count('output_tokens_details.thinking_tokens'),
  };
}

function countAt(raw: unknown, path: string): number {
  const value = path.split('.').reduce((parent, key) => objectOf(parent)[key], raw);
  const count = typeof value === 'string' || typeof value === 'number' ? Number(value) : 0;
  return Number.isFinite(count) && count > 0 ? Math.ceil(count) : 0;
}
