import type { CallParameters, ReasoningLevel } from '@capstan/contracts';
import { expect, it } from 'vitest';
import { refusal, useProvider } from '../../testing/provider.ts';
import { quirksOf } from '../quirks.ts';
import { requestBody } from './request-body.ts';

const provider = useProvider();

function fieldsAt(host: string, id: string, parameters: Partial<CallParameters>): object {
  const model = { ...provider({}).model, baseUrl: `https://${host}/v1`, id };
  const request = { messages: [], tools: [], parameters: { maxOutputTokens: 9, ...parameters } };
  const { text } = requestBody(model, request, quirksOf(model.baseUrl));
  const isWanted = ([name]: [string, unknown]) => /reason|think|kwargs|temp/.test(name);
  return Object.fromEntries(Object.entries(JSON.parse(text)).filter(isWanted));
}

it.each<[string, ReasoningLevel | undefined, object]>([
  ['api.openai.com', undefined, {}],
  ['api.openai.com', 'high', { reasoning_effort: 'high' }],
  ['api.groq.com', 'none', { reasoning_effort: 'none' }],
  ['openrouter.ai', 'low', { reasoning: { effort: 'low' } }],
  ['api.deepseek.com', 'none', { thinking: { type: 'disabled' } }],
  ['api.deepseek.com', 'low', { thinking: { type: 'enabled' }, reasoning_effort: 'low' }],
  ['dashscope.aliyuncs.com', 'medium', { enable_thinking: true }],
  [
    'own.example',
    'none',
    { reasoning_effort: 'none', chat_template_kwargs: { enable_thinking: false } },
  ],
])('tells %s the level %s as %j', (host, reasoning, expected) => {
  expect(fieldsAt(host, 'some-model', { reasoning })).toEqual(expected);
});

it.each<[string, ReasoningLevel | undefined, boolean]>([
  ['llama-4', 'high', true],
  ['gpt-4.1', undefined, true],
  ['gpt-5-chat-latest', undefined, true],
  ['gpt-5.4', 'none', true],
  ['gpt-5.4', 'low', false],
  ['gpt-5-mini', 'none', false],
  ['openai/o3', undefined, false],
  ['anthropic/claude-sonnet-4.5', 'high', false],
  ['kimi-k2.5', undefined, false],
])('gives %s at level %s a temperature: %s', (id, reasoning, isGiven) => {
  expect('temperature' in fieldsAt('own.example', id, { reasoning, temperature: 0 })).toBe(isGiven);
});

it('sends the parameters, and reports what it sent', async () => {
  const { call, requests, sent } = provider({ text: 'Fine.' });
  await call({
    parameters: { maxOutputTokens: 777, reasoning: 'medium', temperature: 0.2 },
  });
  const { messages: _, ...fields } = requests[0]!.body;
  expect(fields).toMatchObject({ max_tokens: 777, reasoning_effort: 'medium', temperature: 0.2 });
  expect(sent).toEqual([{ parameters: fields, lessons: {} }]);
});

it.each([
  ['temperature', "Unsupported value: 'temperature' does not support 0.2 with this model."],
  ['temperature', 'invalid temperature: only 1 is allowed for this model'],
  ['temperature', '`temperature` may only be set to 1 when thinking is enabled'],
  ['reasoning_effort', 'Unrecognized request argument supplied: reasoning_effort'],
  ['reasoning_effort', 'Model grok-4 does not support parameter reasoningEffort.'],
  ['reasoning_effort', '"gemma" does not support thinking'],
  ['chat_template_kwargs', "property 'chat_template_kwargs' is unsupported"],
])('drops only %s after "%s", and remembers', async (field, words) => {
  const { call, requests, sent } = provider(({ body }) =>
    field in body ? refusal(words) : { text: 'Hi' },
  );
  const parameters = { reasoning: 'none', temperature: 0.2 } as const;

  await call({ parameters });
  await call({ parameters });

  expect(requests).toHaveLength(3);
  const { [field]: _, ...rest } = requests[0]!.body;
  expect(requests[2]!.body).toEqual(rest);
  expect(sent[1]!.parameters[field]).toBeUndefined();
});

it('asks a model that must think for the least that it takes, and keeps its other levels', async () => {
  const { call, requests } = provider(({ body }) =>
    ['low', 'high'].includes(String(body.reasoning_effort))
      ? { text: 'Hi' }
      : refusal("reasoning_effort: Input should be 'low', 'medium' or 'high'"),
  );
  for (const reasoning of ['none', 'none', 'high'] as const)
    await call({ parameters: { reasoning } });
  const efforts = requests.map(({ body }) => body.reasoning_effort);
  expect(efforts).toEqual(['none', 'minimal', 'low', 'low', 'high']);
});

it('lowers a temperature that is out of range, and keeps those within it', async () => {
  const { call, requests } = provider(({ body }) =>
    Number(body.temperature) > 1 ? refusal('temperature: range: 0..1') : { text: 'Hi' },
  );
  for (const temperature of [1.5, 0.3]) await call({ parameters: { temperature } });
  expect(requests.map(({ body }) => body.temperature)).toEqual([1.5, 1, 0.3]);
});
