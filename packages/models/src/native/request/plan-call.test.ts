import type { ReasoningLevel } from '@capstan/contracts';
import type { Maker } from '@capstan/testkit';
import { expect, it } from 'vitest';
import { type JsonObject, objectOf } from '../../json.ts';
import { FIND, useMaker } from '../../testing/maker.ts';

type Row = [id: string, level: ReasoningLevel | undefined, ceiling: number, fields: object];

const temperature = 0.3;

async function wireOf(maker: Maker, [id, reasoning, maxOutputTokens]: Row): Promise<JsonObject> {
  const { wire } = await useMaker(maker);
  return wire({ model: { id }, parameters: { maxOutputTokens, reasoning, temperature } });
}

const budget = (budget_tokens: number) => ({ thinking: { type: 'enabled', budget_tokens } });
const adaptive = (effort: string, more = {}) => ({
  thinking: { type: 'adaptive', display: 'summarized', ...more },
  output_config: { effort },
});
const BINDING = { block_binding: { prefix_mismatch_behavior: 'drop_block' } };

it.each<Row>([
  ['claude-3-5-haiku-latest', 'high', 8000, { temperature }],
  ['claude-sonnet-4-5', undefined, 8000, { temperature }],
  ['claude-sonnet-4-5', 'none', 8000, { thinking: { type: 'disabled' }, temperature }],
  ['claude-sonnet-4-20250514', 'low', 32_768, budget(2048)],
  ['claude-haiku-4-5-20251001', 'high', 32_768, budget(24_576)],
  ['claude-sonnet-4-5', 'high', 2000, budget(1500)],
  ['claude-sonnet-4-5', 'high', 1200, { temperature }],
  ['anthropic/claude-sonnet-4.5', 'low', 8000, budget(2048)],
  ['claude-sonnet-4@20250514', 'low', 8000, budget(2048)],
  ['claude-opus-4-6', 'medium', 8000, adaptive('medium')],
  ['claude-opus-4-7', 'none', 8000, { thinking: { type: 'disabled' } }],
  ['claude-sonnet-5-5', 'high', 8000, adaptive('high', BINDING)],
  ['claude-fable-5-1', 'none', 8000, adaptive('low', BINDING)],
])('asks %s at level %s under a ceiling of %i', async (...row) => {
  const [model, , max_tokens, fields] = row;
  const { messages: _, ...parameters } = await wireOf('anthropic', row);
  expect(parameters).toEqual({ model, max_tokens, stream: true, ...fields });
});

it("keeps a temperature within Anthropic's range", async () => {
  const { wire } = await useMaker('anthropic');
  const parameters = { maxOutputTokens: 8000, temperature: 1.5 };
  expect(await wire({ parameters })).toMatchObject({ temperature: 1 });
});

it('names the beta that lets Anthropic drop thinking after history was compacted', async () => {
  const { call, requests } = await useMaker('anthropic');
  await call({ model: { id: 'claude-sonnet-5-5' } });
  await call();
  const betas = requests.map(({ headers }) => headers['anthropic-beta']);
  expect(betas).toEqual(['thinking-binding-controls-2026-08-01', undefined]);
});

const effort = (level: string, summary?: string) => ({ reasoning: { effort: level, summary } });

it.each<Row>([
  ['gpt-4.1', 'high', 8000, { temperature }],
  ['gpt-5.4-mini', undefined, 8000, { temperature }],
  ['gpt-5.4-mini', 'none', 8000, { ...effort('none'), temperature }],
  ['gpt-5.4-mini', 'medium', 900, effort('medium', 'auto')],
  ['gpt-5-mini', 'none', 8000, effort('minimal')],
  ['gpt-5-pro', 'low', 8000, effort('high', 'auto')],
  ['gpt-5-chat-latest', 'low', 8000, { temperature }],
  ['support-chat', 'low', 8000, effort('low', 'auto')],
  ['openai/gpt-5-mini', 'none', 8000, effort('minimal')],
  ['o4-mini', 'none', 8000, effort('low', 'auto')],
])('asks %s at level %s under a ceiling of %i', async (...row) => {
  const [model, , max_output_tokens, fields] = row;
  const { input: _, include: __, ...parameters } = await wireOf('openai', row);
  expect(parameters).toEqual({ model, max_output_tokens, stream: true, store: false, ...fields });
});

it('asks a deployment as the model that it is listed as', async () => {
  const { wire } = await useMaker('azure');
  const parameters = { maxOutputTokens: 8000, reasoning: 'none', temperature } as const;
  const body = await wire({ model: { id: 'support', listedAs: 'o4-mini' }, parameters });
  expect(body).toMatchObject({ model: 'support', ...effort('low', 'auto') });
  expect(body).not.toHaveProperty('temperature');
});

const tokens = (thinkingBudget: number) => ({
  thinkingConfig: { thinkingBudget, includeThoughts: thinkingBudget > 0 },
  temperature,
});
const level = (thinkingLevel: string) => ({
  thinkingConfig: { thinkingLevel, includeThoughts: true },
});

it.each<Row>([
  ['gemini-2.0-flash', 'high', 8000, { temperature }],
  ['gemini-2.5-flash', 'none', 8000, tokens(0)],
  ['gemini-2.5-flash', 'high', 2000, tokens(1500)],
  ['gemini-2.5-pro', 'none', 8000, tokens(128)],
  ['gemini-3-pro-preview', 'medium', 8000, level('HIGH')],
  ['gemini-3-flash-preview', 'none', 8000, level('MINIMAL')],
  ['gemini-3.8-flash', 'medium', 8000, level('MEDIUM')],
])('asks %s at level %s under a ceiling of %i', async (...row) => {
  const [, , maxOutputTokens, fields] = row;
  const { generationConfig } = await wireOf('google', row);
  expect(generationConfig).toEqual({ maxOutputTokens, candidateCount: 1, ...fields });
});

const open = { type: 'object', properties: { size: { type: 'number', minimum: 1 } } };
const closed = { ...open, required: ['size'], additionalProperties: false };
const described = { size: { type: 'number', description: 'Must also match {"minimum":1}' } };

it.each([
  ['openai', closed, { text: { format: { type: 'json_schema', schema: closed, strict: true } } }],
  ['azure', open, { text: { format: { schema: open, strict: false } } }],
  [
    'google',
    open,
    { generationConfig: { responseMimeType: 'application/json', responseJsonSchema: open } },
  ],
  [
    'anthropic',
    open,
    {
      output_config: { format: { schema: { properties: described, additionalProperties: false } } },
    },
  ],
] as const)("uses %s's schema mode", async (maker, answerSchema, form) => {
  const { call, requests, sent } = await useMaker(maker);
  await call({ answerSchema, tools: [FIND] });
  expect(requests[0]!.body).toMatchObject(form);
  expect(requests[0]!.text).not.toContain('JSON Schema');
  expect(JSON.stringify(sent)).toMatch(/json_schema|application\/json/);
});

it.each([
  ['anthropic', 'claude-3-7-sonnet-latest', open],
  ['anthropic', 'claude-opus-5', { type: 'object', properties: { any: { type: 'object' } } }],
  ['anthropic', 'claude-opus-5', { ...open, additionalProperties: { type: 'string' } }],
  ['anthropic', 'claude-opus-5', { oneOf: [open, closed] }],
  ['anthropic', 'claude-opus-5', { allOf: [open, { ...open, properties: { name: {} } }] }],
  ['anthropic', 'claude-opus-5', { ...open, anyOf: [{ properties: { name: {} } }] }],
  ['anthropic', 'claude-opus-5', { ...open, required: ['name'] }],
  ['google', 'gemini-2.5-flash', open],
  ['openai', 'gpt-5.4', { type: 'array' }],
] as const)(
  'asks %s in words for JSON that %s cannot be held to',
  async (maker, id, answerSchema) => {
    const { wire } = await useMaker(maker);
    const sent = JSON.stringify(await wire({ model: { id }, answerSchema, tools: [FIND] }));
    expect(sent).toContain('JSON Schema');
    expect(sent).not.toMatch(/json_schema|responseMimeType/);
  },
);

it("gives a tool's schema the plain top that the makers demand", async () => {
  const list = { type: 'array' };
  const inputSchema = { $schema: 'draft', anyOf: [{ properties: { list } }], default: list };
  const { wire } = await useMaker('openai');
  const { tools } = await wire({ tools: [{ ...FIND, inputSchema }] });
  expect(objectOf([tools].flat()[0])).toMatchObject({ name: 'find', strict: false });
  expect(objectOf([tools].flat()[0]).parameters).toEqual({
    type: 'object',
    properties: { list: { type: 'array', items: {} } },
    default: list,
    description: expect.stringContaining('anyOf'),
  });
});
