import { type Maker, makerEvents, makerSays, type MakerScript } from '@capstan/testkit';
import { expect, it } from 'vitest';
import { type Changes, FIND, QUESTION, refusal, useMaker } from '../testing/maker.ts';
import { answered, failureOf, streamOf } from '../testing/provider.ts';

const answerSchema = { type: 'object', properties: { size: { type: 'number' } } };
const thinking = { parameters: { maxOutputTokens: 16_000, reasoning: 'low' } } as const;
const warm = { parameters: { maxOutputTokens: 16_000, temperature: 0.3 } };

function refusing(maker: Maker, sign: string, words: string): MakerScript {
  const said = { thinking: 'Hm.', signature: 'signed', calls: [{ name: 'find', args: '{}' }] };
  return ({ text }) => (text.includes(sign) ? refusal(words) : makerSays(maker, said));
}

it.each<[Maker, sign: string, words: string, Changes, instead: string]>([
  [
    'azure',
    'temperature',
    "Unsupported parameter: 'temperature' is not supported with this model.",
    warm,
    '16000',
  ],
  ['anthropic', 'temperature', '`temperature` is deprecated for this model.', warm, '16000'],
  [
    'openai',
    'summary',
    'Your organization must be verified to generate reasoning summaries.',
    thinking,
    '"effort":"low"',
  ],
  [
    'azure',
    'effort',
    "Unsupported parameter: 'reasoning.effort' is not supported with this model.",
    thinking,
    '16000',
  ],
  ['azure', 'include', 'Encrypted content is not supported with this model.', {}, '16000'],
  [
    'anthropic',
    'budget_tokens',
    '"thinking.type.enabled" is not supported for this model.',
    thinking,
    'adaptive',
  ],
  [
    'google',
    'thinkingLevel',
    'Thinking level is not supported for this model.',
    thinking,
    '"thinkingBudget":2048',
  ],
  [
    'anthropic',
    '16000',
    'max_tokens: 16000 > 8192, which is the maximum allowed number of output tokens for claude-x-20250101',
    {},
    '"max_tokens":8192',
  ],
  [
    'google',
    '16000',
    'It has a maxOutputTokens value of 16000 but the supported range is from 1 (inclusive) to 8193 (exclusive).',
    {},
    '"maxOutputTokens":8192',
  ],
  [
    'openai',
    'json_schema',
    "Invalid parameter: 'text.format' of type 'json_schema' is not supported with this model.",
    { answerSchema },
    'JSON Schema',
  ],
  [
    'anthropic',
    'json_schema',
    "'claude-x' does not support output format.",
    { answerSchema },
    'JSON Schema',
  ],
  [
    'google',
    'responseMimeType',
    'JSON mode is not enabled for this model',
    { answerSchema },
    'JSON Schema',
  ],
  [
    'google',
    'responseMimeType',
    'Request contains an invalid argument.',
    { answerSchema },
    'JSON Schema',
  ],
])(
  'does without %s\'s "%s" once it is refused, and remembers (%#)',
  async (maker, sign, words, changes, instead) => {
    const { call, requests } = await useMaker(maker, refusing(maker, sign, words));
    await call(changes);
    const worked = requests.at(-1)!;
    expect(requests[0]!.text).toContain(sign);
    expect(worked.text).toContain(instead);

    await call(changes);
    expect(requests.slice(worked.number + 1).map(({ text }) => text)).toEqual([worked.text]);
  },
);

it('keeps schema mode for other schemas when one is refused', async () => {
  const words = "Invalid schema for response_format 'answer': 'oneOf' is not permitted.";
  const script = refusing('openai', '"oneOf":[', words);
  const { wire } = await useMaker('openai', script);
  expect(await wire({ answerSchema: { ...answerSchema, oneOf: [] } })).not.toHaveProperty('text');
  expect(await wire({ answerSchema })).toHaveProperty('text.format.schema', answerSchema);
});

it.each([
  ['anthropic', 'messages.1.content.0: Invalid `signature` in `thinking` block'],
  ['openai', "Item with id 'rs_1' not found. Items are not persisted."],
  ['google', 'Corrupted thought signature.'],
  ['openai', 'The encrypted content for item rs_1 could not be verified.'],
] as const)('goes on without signatures that %s no longer takes', async (maker, words) => {
  const { call, requests, lessons } = await useMaker(maker, refusing(maker, '"signed"', words));
  const messages = [QUESTION, ...answered(await call(thinking))];
  await call({ ...thinking, messages, tools: [FIND] });
  expect(requests.map(({ text }) => text.includes('"signed"'))).toEqual([false, true, false]);
  expect(lessons).toEqual({});
});

it('takes the answer whole from a model that may not stream', async () => {
  const { response } = makerEvents('openai', { thinking: 'Hm.', text: 'Whole.' }).at(-1)!;
  const { call } = await useMaker('openai', ({ body }) =>
    body.stream
      ? refusal('Your organization must be verified to stream this model.')
      : { status: 200, body: response },
  );
  const expected = { message: { text: 'Whole.', reasoning: 'Hm.' }, usage: { outputTokens: 30 } };
  expect(await call()).toMatchObject(expected);
});

it.each([
  ['openai', refusal('No such route.', 404), '/v1'],
  ['azure', refusal('This model is not supported by Responses API.'), '/openai/v1'],
] as const)('uses Chat Completions where %s has no Responses', async (maker, missing, root) => {
  const { call, requests } = await useMaker(maker, ({ path }) =>
    path.endsWith('/responses') ? missing : streamOf([{ content: 'Fine.' }]),
  );
  expect([(await call()).message.text, (await call()).message.text]).toEqual(['Fine.', 'Fine.']);
  const routes = ['responses', 'chat/completions', 'chat/completions'];
  expect(requests.map(({ path }) => path)).toEqual(routes.map((route) => `${root}/${route}`));
});

it('learns nothing from changes that did not help', async () => {
  const { call, lessons, requests } = await useMaker(
    'anthropic',
    refusal('No thinking, no schema.'),
  );
  expect((await failureOf(call({ ...thinking, answerSchema }))).kind).toBe('rejected');
  expect(requests.length).toBeLessThan(6);
  expect(lessons).toEqual({});
});
