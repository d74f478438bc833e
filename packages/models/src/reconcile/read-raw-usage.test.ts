import { expect, it } from 'vitest';
import { readRawUsage } from './read-raw-usage.ts';

// Each is the same call: 100 tokens in, 60 of them cached, and 50 out, 30 of them reasoning.
it.each<[string, Record<string, unknown>]>([
  [
    'Chat Completions',
    {
      prompt_tokens: 100,
      completion_tokens: 50,
      total_tokens: 150,
      prompt_tokens_details: { cached_tokens: 60 },
      completion_tokens_details: { reasoning_tokens: 30 },
    },
  ],
  [
    'DeepSeek',
    {
      prompt_tokens: 100,
      completion_tokens: 50,
      prompt_cache_hit_tokens: 60,
      prompt_cache_miss_tokens: 40,
      completion_tokens_details: { reasoning_tokens: 30 },
    },
  ],
  [
    'xAI, whose completion leaves out the reasoning',
    {
      prompt_tokens: 100,
      completion_tokens: 20,
      total_tokens: 150,
      prompt_tokens_details: { cached_tokens: 60 },
      completion_tokens_details: { reasoning_tokens: 30 },
    },
  ],
  [
    'a server that sends flat counts as text, and no total',
    { prompt_tokens: '100', completion_tokens: '20', cached_tokens: '60', reasoning_tokens: '30' },
  ],
  [
    'OpenAI Responses',
    {
      input_tokens: 100,
      input_tokens_details: { cached_tokens: 60 },
      output_tokens: 50,
      output_tokens_details: { reasoning_tokens: 30 },
    },
  ],
  [
    'Anthropic, whose input leaves out the cache',
    {
      input_tokens: 40,
      cache_read_input_tokens: 60,
      cache_creation_input_tokens: null,
      output_tokens: 50,
      output_tokens_details: { thinking_tokens: 30 },
    },
  ],
  [
    'Google, whose candidates leave out the thoughts',
    {
      promptTokenCount: 100,
      cachedContentTokenCount: 60,
      candidatesTokenCount: 20,
      thoughtsTokenCount: 30,
    },
  ],
])('reads the usage of %s', (_provider, raw) => {
  expect(readRawUsage(raw)).toMatchObject({
    inputTokens: 100,
    cachedTokens: 60,
    outputTokens: 50,
    reasoningTokens: 30,
  });
});

it('counts what Anthropic wrote to its cache as input, and apart', () => {
  const raw = { input_tokens: 5, cache_creation_input_tokens: 95, output_tokens: 1 };
  expect(readRawUsage(raw)).toMatchObject({ inputTokens: 100, cacheWriteTokens: 95 });
});

it.each([
  null,
  { billed_units: 7 },
  { prompt_tokens: 0, completion_tokens: 0 },
  { prompt_tokens: -1, completion_tokens: 5 },
  { prompt_tokens: 'many' },
  { input_tokens: { total: 5 } },
])('does not take %j for a report', (raw) => {
  expect(readRawUsage(raw)).toBeUndefined();
});
