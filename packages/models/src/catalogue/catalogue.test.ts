import { type Catalogue, type ConfigInput, configDocumentSchema } from '@capstan/contracts';
import { describe, expect, it } from 'vitest';
import { configFromEnvironment, expandProfile, referenceProblems } from '../index.ts';

const catalogueOf = (input: ConfigInput = {}) => configDocumentSchema.parse(input) as Catalogue;

function resolve(input: ConfigInput | undefined, profile?: string) {
  const catalogue = catalogueOf({ ...input, agents: [{ name: 'A', instructions: '', profile }] });
  const expansion = expandProfile(catalogue, catalogue.agents[0]!);
  if ('refusal' in expansion) return undefined;
  return expansion.snapshot.models[expansion.snapshot.stages.direct.model];
}

const local = { name: 'local', baseUrl: 'http://127.0.0.1:8080/v1' };
const providers = [
  { ...local, name: 'bare' },
  { ...local, models: [{ id: 'first' }, { id: 'second' }] },
];

describe("an agent's model", () => {
  it("takes the agent's profile, else the default, else the oldest", () => {
    const profiles = ['old', 'own', 'default'].map((name) => ({ name, model: `local/x/${name}` }));
    expect(resolve({ providers, profiles }, 'own')?.id).toBe('x/own');
    expect(resolve({ providers, profiles })?.id).toBe('x/default');
    expect(resolve({ providers, profiles: profiles.slice(0, 2) })?.id).toBe('x/old');
  });

  it('takes the first listed model when no profile names one', () => {
    expect(resolve({ providers })).toMatchObject({ provider: 'local', id: 'first' });
    expect(resolve({ providers, profiles: [{ name: 'default' }] })?.id).toBe('first');
  });

  it('gives the tour only while there is no provider', () => {
    expect(resolve({})?.kind).toBe('tour');
    expect(resolve({ providers: [local] })).toBeUndefined();
    expect(resolve({ providers, profiles: [{ name: 'p', model: 'gone/m' }] })).toBeUndefined();
  });

  it("prefers the operator's figures to the bundled ones", () => {
    const usdPerMillion = { input: 0, output: 0 };
    const models = [{ id: 'gpt-4o', usdPerMillion }];
    expect(resolve({ providers: [{ name: 'o', kind: 'openai', models }] })).toMatchObject({
      baseUrl: 'https://api.openai.com/v1',
      contextWindow: 128_000,
      usdPerMillion,
    });
  });

  it("gives a local model no hosted model's price", () => {
    const model = resolve({ providers: [{ ...local, models: [{ id: 'gpt-oss-20b' }] }] });
    expect(model).toMatchObject({ id: 'gpt-oss-20b', usdPerMillion: undefined });
  });

  it('prices a model under the name by which it is listed', () => {
    const models = [{ id: 'chat', listedAs: 'gpt-4o' }];
    expect(resolve({ providers: [{ ...local, models }] })).toMatchObject({
      id: 'chat',
      maxOutputTokens: 16_384,
      usdPerMillion: { input: 2.5 },
    });
  });
});

it('names each reference that points at nothing', () => {
  const catalogue = catalogueOf({
    providers: [{ name: 'nowhere' }, { name: 'maker', kind: 'google' }],
    profiles: [
      {
        name: 'p',
        model: 'a/m',
        stages: { judge: { model: 'b/m' }, worker: { model: 'maker/m' } },
      },
    ],
    agents: ['p', 'q'].map((profile) => ({ name: profile, instructions: '', profile })),
  });
  expect(referenceProblems(catalogue)).toEqual([
    'Provider "nowhere" is openai-compatible, so it needs a baseUrl.',
    'Profile "p" names provider "a", which does not exist.',
    'Stage "judge" of profile "p" names provider "b", which does not exist.',
    'Agent "q" names profile "q", which does not exist.',
  ]);
});

describe('configFromEnvironment', () => {
  const makers = [
    'OPENAI',
    'ANTHROPIC',
    'GEMINI',
    'GOOGLE',
    'OPENROUTER',
    'GROQ',
    'MISTRAL',
    'DEEPSEEK',
    'XAI',
  ];

  it.each(makers)('gets a priced model from %s_API_KEY alone', (maker) => {
    const env = `${maker}_API_KEY`;
    const config = configFromEnvironment({ [env]: 'the-secret' });
    expect(resolve(config)?.apiKey).toEqual({ env });
    expect(resolve(config)?.usdPerMillion?.output).toBeGreaterThan(0);
    expect(JSON.stringify(config)).not.toContain('the-secret');
  });

  it('uses the native kinds, and needs an endpoint for Azure', () => {
    const keys = { OPENAI_API_KEY: 'k', ANTHROPIC_API_KEY: 'k', GOOGLE_API_KEY: 'k' };
    const azure = { AZURE_OPENAI_API_KEY: 'k', AZURE_OPENAI_ENDPOINT: 'https://own.example' };
    expect(configFromEnvironment({ ...keys, ...azure })?.providers).toMatchObject([
      { kind: 'openai' },
      { kind: 'anthropic' },
      { kind: 'google' },
      { kind: 'azure', baseUrl: 'https://own.example' },
    ]);
    expect(configFromEnvironment({ AZURE_OPENAI_API_KEY: 'k' })).toBeUndefined();
  });

  it('finds nothing in blank keys', () => {
    expect(configFromEnvironment({ OPENAI_API_KEY: ' ' }, 'model')).toBeUndefined();
  });

  it.each([
    ['mine', 'openrouter', 'mine'],
    ['groq/a/b', 'groq', 'a/b'],
    ['openai/gpt-5', 'openrouter', 'openai/gpt-5'],
  ])('reads the model %s as provider %s and id %s', (wanted, provider, id) => {
    const config = configFromEnvironment({ GROQ_API_KEY: 'k', OPENROUTER_API_KEY: 'k' }, wanted);
    expect(resolve(config)).toMatchObject({ provider, id });
  });

  it('reaches a local server without a key, once a model is named', () => {
    const environment = { OPENAI_BASE_URL: local.baseUrl };
    expect(configFromEnvironment(environment)).toBeUndefined();
    expect(resolve(configFromEnvironment(environment, 'qwen3'))).toMatchObject({
      baseUrl: local.baseUrl,
      apiKey: undefined,
      usdPerMillion: undefined,
    });
  });
});
