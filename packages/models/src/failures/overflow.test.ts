import { expect, it } from 'vitest';
import { useProvider } from '../testing/provider.ts';

const provider = useProvider();

type Figure = number | undefined;

it.each<[server: string, message: string, window: Figure, inputTokens: Figure]>([
  [
    'OpenAI',
    "This model's maximum context length is 8192 tokens. However, your messages resulted in 8545 tokens.",
    8192,
    8545,
  ],
  ['OpenAI', 'Your input exceeds the context window of this model.', undefined, undefined],
  [
    'OpenAI',
    'Input tokens exceed the configured limit of 272000 tokens. Your messages resulted in 300123 tokens.',
    272_000,
    300_123,
  ],
  [
    'vLLM',
    "This model's maximum context length is 16384 tokens. However, you requested 122946 tokens (112946 in the messages, 10000 in the completion).",
    16_384,
    112_946,
  ],
  [
    'vLLM',
    "'max_tokens' or 'max_completion_tokens' is too large: 8192. This model's maximum context length is 65536 tokens and your request has 57879 input tokens (8192 > 65536 - 57879).",
    65_536,
    57_879,
  ],
  [
    'vLLM',
    'The decoder prompt (length 5000) is longer than the maximum model length of 4096.',
    4096,
    5000,
  ],
  [
    'SGLang',
    "The input (9000 tokens) is longer than the model's context length (8192 tokens).",
    8192,
    9000,
  ],
  [
    'llama.cpp',
    'request (5021 tokens) exceeds the available context size (4096 tokens), try increasing it',
    4096,
    5021,
  ],
  ['llama.cpp', 'Context size has been exceeded.', undefined, undefined],
  [
    'LM Studio',
    'Trying to keep the first 6000 tokens when context the overflows. However, the model is loaded with context length of only 4096 tokens, which is not enough.',
    4096,
    undefined,
  ],
  ['Anthropic', 'prompt is too long: 213462 tokens > 200000 maximum', 200_000, 213_462],
  [
    'Anthropic',
    'input length and `max_tokens` exceed context limit: 198000 + 8192 > 200000, decrease input length',
    200_000,
    198_000,
  ],
  [
    'Google',
    'The input token count (1196265) exceeds the maximum number of tokens allowed (1048575).',
    1_048_575,
    1_196_265,
  ],
  [
    'xAI',
    "This model's maximum prompt length is 131072 but the request contains 537812 tokens.",
    131_072,
    537_812,
  ],
  [
    'OpenRouter',
    "This endpoint's maximum context length is 32,768 tokens. However, you requested about 41,000 tokens (40,000 of text input, 1,000 in the output).",
    32_768,
    40_000,
  ],
  [
    'Mistral',
    'Prompt contains 40000 tokens and 0 draft tokens, too large for model with 32768 maximum context length',
    32_768,
    40_000,
  ],
  ['Groq', 'Please reduce the length of the messages or completion.', undefined, undefined],
  [
    'Groq',
    'Request too large for model `m` on tokens per minute (TPM): Limit 6000, Requested 9000.',
    6000,
    undefined,
  ],
  ['Bedrock', 'Input is too long for requested model.', undefined, undefined],
  ['Alibaba', 'Range of input length should be [1, 30720]', 30_720, undefined],
  [
    'TGI',
    '`inputs` tokens + `max_new_tokens` must be <= 4096. Given: 4000 `inputs` tokens and 500 `max_new_tokens`',
    4096,
    4000,
  ],
])('reads the overflow of %s: %s', async (_, message, window, inputTokens) => {
  const { failure, requests } = provider({ status: 400, body: { error: { message } } });
  const error = await failure({ answerSchema: { type: 'object' } });
  expect(error.overflow).toEqual({ window, inputTokens });
  expect(requests).toHaveLength(1);
});

it.each([200, 400, 429, 500])('knows an overflow by its code under status %i', async (status) => {
  const error = { type: 'exceed_context_size_error', n_ctx: 512, n_prompt_tokens: 900 };
  expect(await provider({ status, body: { error } }).failure()).toMatchObject({
    kind: 'rejected',
    accepted: false,
    overflow: { window: 512, inputTokens: 900 },
  });
});

it('takes a body that is too large for an overflow', async () => {
  const { overflow } = await provider({ status: 413, body: '<h1>Too Large</h1>' }).failure();
  expect(overflow).toEqual({});
});

it.each([
  [429, 'Too many tokens, please wait before trying again.'],
  [429, 'Rate limit reached on tokens per min (TPM): Limit 30000, Used 29000, Requested 2000.'],
  [500, 'context deadline exceeded'],
  [504, 'deadline exceeded: context canceled'],
  [400, "Invalid 'tools[0].function.name': string too long."],
])('sees no overflow in %i: %s', async (status, message) => {
  const { overflow } = await provider({ status, body: { error: { message } } }).failure();
  expect(overflow).toBeUndefined();
});
