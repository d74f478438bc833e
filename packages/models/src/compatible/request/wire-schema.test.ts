import type { ReceivedRequest } from '@capstan/testkit';
import { expect, it } from 'vitest';
import { dispatchModel } from '../../dispatch-model.ts';
import { refusal, useProvider } from '../../testing/provider.ts';

const provider = useProvider();
const answerSchema = {
  type: 'object',
  properties: { city: { type: 'string' } },
  required: ['city'],
  additionalProperties: false,
};
const ANSWER = { text: '{"city":"Oslo"}' };

const isHeld = ({ body }: ReceivedRequest) => 'response_format' in body;
const isPrompted = ({ body }: ReceivedRequest) =>
  JSON.stringify(body.messages).includes('JSON Schema');

it('holds a server to the schema, and shows it to a model that may see only a grammar', async () => {
  const { call, requests, sent } = provider(ANSWER);
  await call({ answerSchema, tools: ['ask_person'] });
  await call({ answerSchema, lessons: { usesGrammar: false } });

  expect(requests[0]!.body.response_format).toEqual({
    type: 'json_schema',
    json_schema: { name: 'answer', strict: true, schema: answerSchema },
  });
  expect(sent[0]!.parameters.response_format).toEqual({ type: 'json_schema' });
  expect(requests.map(isPrompted)).toEqual([true, false]);
});

it('leaves a model free to call its tools', async () => {
  const { call, requests } = provider(ANSWER);
  await call({ answerSchema, tools: ['find'] });
  expect([isHeld(requests[0]!), isPrompted(requests[0]!)]).toEqual([false, true]);
});

it('keeps out of a grammar what would break it, and claims no strictness for an open schema', async () => {
  const { call, requests } = provider(ANSWER);
  const pattern = { type: 'string', pattern: '\\d', minLength: 2, maxLength: 5000 };
  await call({ answerSchema: { type: 'object', properties: { pattern } } });

  expect(requests[0]!.body.response_format).toHaveProperty('json_schema', {
    name: 'answer',
    strict: false,
    schema: { type: 'object', properties: { pattern: { type: 'string', minLength: 2 } } },
  });
  expect(requests[0]!.body.messages[0]!.content).toContain('"maxLength":5000');
});

it('offers a tool without the pattern for which a grammar refused it', async () => {
  const { model, tag, requests } = provider(({ body }) =>
    JSON.stringify(body.tools).includes('"@"')
      ? refusal("JSON schema conversion failed:\nPattern must start with '^' and end with '$'")
      : ANSWER,
  );
  const properties = { mail: { pattern: '@' }, code: { pattern: '^[A-Z]{3}$' } };
  await dispatchModel(
    model,
    {
      messages: [{ role: 'user', text: tag }],
      tools: [{ name: 'find', description: '', inputSchema: { properties } }],
      parameters: { maxOutputTokens: 100 },
    },
    { signal: new AbortController().signal, toolCallId: String, onDelta: () => {} },
  );
  expect(requests[1]!.body.tools![0]!.function.parameters).toHaveProperty('properties', {
    ...properties,
    mail: {},
  });
});

it.each([
  refusal("Invalid parameter: 'response_format' of type 'json_schema' is not supported."),
  refusal('This response_format type is unavailable now'),
  refusal('Structured outputs are off', 422),
  refusal('response_format must be text or json_object', 500),
  refusal('Bad request'),
])('asks by prompt after $body.error.message, and remembers', async (refused) => {
  const { call, requests, sent } = provider((request) => (isHeld(request) ? refused : ANSWER));
  await call({ answerSchema });
  await call({ answerSchema: { type: 'array' } });

  expect(requests.map(isHeld)).toEqual([true, false, false]);
  expect(requests.every(isPrompted)).toBe(true);
  expect(sent[1]!.parameters.response_format).toBeUndefined();
  expect(sent[1]!.lessons).toEqual({ refusesSchemaMode: true });
});

it('gives up schema mode only for the schema that was refused', async () => {
  const { call, requests } = provider(({ body }) =>
    JSON.stringify(body.response_format ?? '').includes('array')
      ? refusal("Invalid schema for response_format 'answer': must be of type object")
      : ANSWER,
  );
  for (const type of ['array', 'array', 'object']) await call({ answerSchema: { type } });
  expect(requests.map(isHeld)).toEqual([true, false, false, true]);
});

it('gives up schema mode only beside tools, where that is what was refused', async () => {
  const { call, requests } = provider((request) =>
    isHeld(request) && request.tools.length > 0
      ? refusal('json mode is not supported with tool/function calling')
      : ANSWER,
  );
  await call({ answerSchema, tools: ['ask_person'] });
  await call({ answerSchema });
  expect(requests.map((request) => [isHeld(request), request.tools.length])).toEqual([
    [true, 1],
    [false, 1],
    [true, 0],
  ]);
});
