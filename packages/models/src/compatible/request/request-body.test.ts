import type { ModelMessage, ToolCall } from '@capstan/contracts';
import { expect, it } from 'vitest';
import { answered, refusal, useProvider } from '../../testing/provider.ts';
import { quirksOf } from '../quirks.ts';
import { requestBody } from './request-body.ts';

const provider = useProvider();
const parameters = { maxOutputTokens: 10 };

function round(changes: Partial<ToolCall> = {}): ModelMessage[] {
  const toolCalls = [{ id: 'a', name: 'find', arguments: '{}', ...changes }];
  return answered({ message: { role: 'assistant', text: '', toolCalls } });
}

async function sent(history: ModelMessage[]) {
  const { call, requests } = provider({ text: 'Fine.' });
  await call({ history });
  return requests[0]!.body.messages.slice(1);
}

it('sends the key, asks for usage, and leaves out what is not known', async () => {
  const { call, requests, tag } = provider({ text: 'Fine.' });
  await call({ apiKey: 'the-key\n' });
  expect(requests[0]!.headers.authorization).toBe('Bearer the-key');
  expect(requests[0]!.body).toEqual({
    model: tag,
    messages: [{ role: 'user', content: tag }],
    max_tokens: 8192,
    stream: true,
    stream_options: { include_usage: true },
  });
});

it.each([
  [{ arguments: '{"cut' }, { arguments: '{}' }],
  [{ arguments: '' }, { arguments: '{}' }],
  [{ arguments: '[1]' }, { arguments: '{}' }],
  [{ arguments: '{ "a": 12345678901234567890 }' }, { arguments: '{ "a": 12345678901234567890 }' }],
  [{ arguments: '{"a":"\\ud800\\u0000"}' }, { arguments: '{"a":"\ufffd\ufffd"}' }],
  [{ name: '' }, { name: 'invalid_tool_name' }],
  [{ name: 'find<|channel|>' }, { name: 'invalid_tool_name' }],
])('sends an earlier call with %j as %j', async (call, expected) => {
  const [message] = await sent(round(call));
  expect(message!.tool_calls![0]!.function).toMatchObject(expected);
});

it('replaces NULs and lone surrogates, and nothing else', async () => {
  const [message] = await sent([{ role: 'user', text: 'a\0b\ud83d 😀 \\u0000 \\\0' }]);
  expect(message!.content).toBe('a\ufffdb\ufffd 😀 \\u0000 \\\ufffd');
});

it('leaves out an answer that was empty', async () => {
  expect(await sent([{ role: 'assistant', text: ' ', reasoning: 'Hm', toolCalls: [] }])).toEqual(
    [],
  );
});

it('keeps ids unique, and the same as the history grows', async () => {
  const history = [...round(), ...round(), ...round({ id: 'long/'.repeat(20) })];
  const before = await sent(history);
  expect((await sent([...history, ...round()])).slice(0, before.length)).toEqual(before);
  expect(before.at(-1)!.tool_call_id).toMatch(/^\w{9}$/);
});

it.each<[string, object]>([
  ['https://api.openai.com/v1', { max_completion_tokens: 10 }],
  ['https://notopenai.com/v1', { max_tokens: 10 }],
  ['https://dashscope.aliyuncs.com/v1', { max_tokens: 10, max_completion_tokens: 10 }],
  ['https://api.deepseek.com', { messages: [{ reasoning_content: '' }, {}, {}] }],
  [
    'https://generativelanguage.googleapis.com/v1beta/openai',
    { messages: [{ tool_calls: [{ extra_content: { google: {} } }] }, {}, {}] },
  ],
  [
    'https://api.mistral.ai/v1',
    {
      messages: [{}, { tool_call_id: expect.stringMatching(/^\w{9}$/) }, { role: 'assistant' }, {}],
    },
  ],
])('writes a request as %s needs it', (baseUrl, expected) => {
  const model = { ...provider({}).model, baseUrl };
  const messages: ModelMessage[] = [...round(), { role: 'user', text: 'Go on.' }];
  const { text } = requestBody(model, { messages, tools: [], parameters }, quirksOf(baseUrl));
  expect(JSON.parse(text)).toMatchObject(expected);
});

it.each([
  ['anthropic/claude-sonnet-5.5', { type: 'ephemeral' }],
  ['openai/gpt-5.4', undefined],
])('gives %s at OpenRouter the cache mark %j', (id, mark) => {
  const model = { ...provider({}).model, baseUrl: 'https://openrouter.ai/api/v1', id };
  const request = { messages: [], tools: [], parameters };
  const { text } = requestBody(model, request, quirksOf(model.baseUrl));
  expect(JSON.parse(text).cache_control).toEqual(mark);
});

it.each(['cache_control', 'max_completion_tokens'])('can do without %s', async (field) => {
  const { call, requests } = provider(({ body }) =>
    field in body ? refusal(`Unknown field ${field}`) : { text: 'Fine.' },
  );
  const lessons = { takesCacheMark: true, needsBothCeilings: true };
  await call({ model: { listedAs: 'claude-opus-5' }, lessons });
  expect(requests.map(({ body }) => body.max_tokens)).toEqual([8192, 8192]);
});

it('says what an array holds to a server that insists, and keeps the rest of the schema', () => {
  const properties = { any: { type: 'array' }, some: { type: 'array', items: { $ref: '#' } } };
  const request = {
    messages: [],
    parameters,
    tools: [{ name: 'find', inputSchema: { properties } }],
  };

  const { tools } = JSON.parse(
    requestBody({ id: 'm', baseUrl: '' }, request, { needsArrayItems: true }).text,
  );

  expect(tools[0].function.parameters.properties).toEqual({
    ...properties,
    any: { type: 'array', items: {} },
  });
});
