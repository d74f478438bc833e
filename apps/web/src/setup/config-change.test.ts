import { expect, it } from 'vitest';
import { configChange } from './config-change.ts';
import { PRESETS } from './presets.ts';

const preset = PRESETS.find(({ id }) => id === 'ollama');
const connection = { preset, baseUrl: 'http://models.test/v1', apiKey: '', model: 'org/small' };
const DEFAULT = { name: 'default', default: true, disabled: false, reasoningLevels: [] };
const config = (entries) => ({ providers: [], profiles: [], ...entries });

it('makes the first connection the default model', () => {
  expect(configChange(config(), { ...connection, apiKey: 'secret' })).toEqual({
    providers: [
      {
        name: 'ollama',
        kind: 'openai-compatible',
        baseUrl: 'http://models.test/v1',
        apiKey: 'secret',
        models: [{ id: 'org/small' }],
      },
    ],
    profiles: [{ ...DEFAULT, model: 'ollama/org/small' }],
  });
});

it("keeps a known provider's key, settings and models, and the profile's stages", () => {
  const provider = {
    name: 'lab',
    kind: 'openai-compatible',
    baseUrl: 'http://models.test/v1/',
    apiKey: { env: 'LAB_KEY' },
    idleSeconds: 9,
    models: [{ id: 'org/small', contextWindow: 8192 }, { id: 'large' }],
  };
  const profile = {
    name: 'default',
    model: 'lab/large',
    stages: { judge: { model: 'lab/large' } },
  };
  expect(configChange(config({ providers: [provider], profiles: [profile] }), connection)).toEqual({
    providers: [provider],
    profiles: [{ ...DEFAULT, ...profile, model: 'lab/org/small' }],
  });
});

it('never points an existing provider at another address', () => {
  const providers = [{ name: 'ollama', baseUrl: 'http://elsewhere.test/v1', models: [] }];
  expect(configChange(config({ providers }), connection).providers).toMatchObject([
    { name: 'ollama-2' },
  ]);
});

it("offers a maker's other models too, and leaves its address to the server", () => {
  const maker = { ...connection, preset: PRESETS.find(({ id }) => id === 'google'), baseUrl: '' };
  const suggestions = [
    { model: 'large', economyModel: 'org/small', reasoningLevels: [] },
    { model: 'org/small', reasoningLevels: ['low'] },
  ];
  const profiles = [{ name: 'default', reasoning: 'high', economyModel: 'old/cheap' }];
  expect(configChange(config({ profiles }), maker, suggestions)).toEqual({
    providers: [{ name: 'google', kind: 'google', models: [{ id: 'org/small' }, { id: 'large' }] }],
    profiles: [
      { ...DEFAULT, model: 'google/org/small', reasoningLevels: ['low'] },
      {
        name: 'large',
        model: 'google/large',
        economyModel: 'google/org/small',
        reasoningLevels: [],
      },
    ],
  });
});
