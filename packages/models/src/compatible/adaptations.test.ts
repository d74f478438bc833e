import { expect, it } from 'vitest';
import { answered, refusal, useProvider } from '../testing/provider.ts';

const provider = useProvider();
const parameters = { maxOutputTokens: 100 };

it.each([
  ['stream', refusal('Streaming is not supported.')],
  ['stream', refusal('Cannot use tools with stream', 400)],
  ['stream', refusal('This server does not support streaming', 500)],
  ['stream', refusal('stream=true is not supported', 200)],
  ['stream', { status: 501, body: '' }],
  ['stream', { status: 400, body: { error: { message: 'Unsupported value', param: 'stream' } } }],
  ['stream_options', refusal('Unrecognized request argument: stream_options')],
  [
    'stream_options',
    { status: 422, body: { detail: [{ loc: ['body', 'stream_options'], msg: 'Extra inputs' }] } },
  ],
  ['max_tokens', refusal("'max_tokens' is not supported. Use 'max_completion_tokens' instead.")],
])('does without %s once a server refuses it, and remembers (%#)', async (field, refused) => {
  const { call, requests } = provider(({ body }) => (field in body ? refused : { text: 'Fine.' }));
  expect(await call({ parameters })).toMatchObject({
    message: { text: 'Fine.' },
    usage: { inputTokens: 100 },
  });
  await call({ parameters });

  expect(requests.map(({ body }) => field in body)).toEqual([true, false, false]);
  const { body } = requests[2]!;
  expect(body.max_tokens ?? body.max_completion_tokens).toBe(100);
  expect('stream' in body).toBe(field !== 'stream');
});

it('works through several refusals in one dispatch', async () => {
  const { call } = provider(({ body }) => {
    const field = ['stream_options', 'max_tokens', 'stream'].find((name) => name in body);
    return field ? refusal(`Unknown field: ${field}`) : { calls: [{ name: 'find' }] };
  });
  expect((await call({ parameters })).message.toolCalls).toMatchObject([{ name: 'find' }]);
});

it('stops sending reasoning to a server that will not take it back', async () => {
  const { call } = provider(({ body }) =>
    body.messages.some((message) => message.reasoning_content)
      ? refusal("property 'reasoning_content' is unsupported")
      : { reasoning: 'Hm.', text: 'Fine.' },
  );
  expect((await call({ history: answered(await call()) })).message.text).toBe('Fine.');
});

it('gives up, and learns nothing, when no change helps', async () => {
  const { failure, requests } = provider(refusal('Unsupported: max_tokens, max_completion_tokens'));
  await failure({ parameters });
  await failure({ parameters });
  expect(requests.map(({ body }) => 'max_tokens' in body)).toEqual([true, false, true, false]);
});

it.each([
  refusal('Invalid value for max_tokens: too large'),
  refusal('The upstream model is not available'),
  refusal('Unexpected end of stream', 500),
  refusal('Unknown stream error', 200),
])('does not take $body.error.message for a refusal of the form', async (refused) => {
  const { failure, requests } = provider(refused);
  await failure({ parameters });
  expect(requests).toHaveLength(1);
});

it.each([
  refusal('registry.ollama.ai/library/gemma does not support tools'),
  refusal('tools param requires --jinja flag', 500),
  refusal('"auto" tool choice requires --enable-auto-tool-choice'),
  refusal('No endpoints found that support tool use.', 404),
])('does without ask_person, but no granted tool, after $body.error.message', async (refused) => {
  const { call, failure, requests } = provider(({ body }) =>
    body.tools ? refused : { text: 'Hi' },
  );

  await call({ tools: ['ask_person'] });
  await call({ tools: ['ask_person'] });
  await failure({ tools: ['ask_person', 'find'] });

  expect(requests.map(({ body }) => body.tools?.length)).toEqual([1, undefined, undefined, 2]);
});

it.each([
  ['max_tokens is too large: 8192. This model supports at most 4096 completion tokens.', 4096],
  ['max_tokens: 8192 > 2048, the maximum for model-2024-7777', 2048],
  ['Invalid max_tokens value, the valid range of max_tokens is [1, 3,000]', 3000],
  ['maxOutputTokens: the supported range is from 1 (inclusive) to 4097 (exclusive)', 4096],
  ['Invalid value for max_tokens: too large', 4096],
])('lowers the ceiling after "%s", and never raises one', async (words, limit) => {
  const { call, requests } = provider(({ body }) =>
    Number(body.max_tokens) > limit ? refusal(words) : { text: 'Fine.' },
  );
  await call();
  await call();
  await call({ parameters });
  expect(requests.map(({ body }) => body.max_tokens)).toEqual([8192, limit, limit, 100]);
});

it('keeps nothing in the process: a dispatch knows only the lessons that it is given', async () => {
  const { call, requests } = provider(({ body }) =>
    body.stream_options ? refusal('Unknown field: stream_options') : { text: 'Fine.' },
  );
  await call();
  await call({ lessons: {} });
  expect(requests).toHaveLength(4);
});
