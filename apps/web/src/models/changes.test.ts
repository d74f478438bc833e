import { describe, expect, it } from 'vitest';
import { modelChange, modelFields } from './model-change.ts';
import { profileChange, profileFields } from './profile-change.ts';
import { providerChange, providerFields } from './provider-change.ts';
import { describeChanges } from './words.ts';

describe('a profile', () => {
  const opened = {
    name: 'deep',
    description: '',
    disabled: false,
    model: 'p/base',
    reasoningLevels: ['low'],
    maxUsd: 0,
    temperature: 0,
    maxOutputTokens: 500,
    stages: { router: { reasoning: 'inherit' }, judge: { model: 'p/j', reasoning: 'inherit' } },
  };
  const saved = (stored, edits) =>
    profileChange({ profiles: [stored] }, opened, { ...profileFields(opened), ...edits })
      .profiles[0];

  it('is saved as it was if nothing is edited', () => {
    expect(saved(opened, {})).toEqual(opened);
  });

  it("keeps someone else's change to another stage, and does not take the default back", () => {
    const stored = { ...opened, stages: { ...opened.stages, planner: { model: 'p/theirs' } } };
    expect(saved(stored, { workerModel: ' p/fast ', routerLevel: 'none', maxUsd: '' })).toEqual({
      ...opened,
      maxUsd: undefined,
      stages: {
        judge: opened.stages.judge,
        planner: { model: 'p/theirs' },
        worker: { model: 'p/fast' },
      },
    });
    const was = { ...opened, default: true };
    expect(profileChange({ profiles: [opened] }, was, profileFields(was)).profiles).toEqual([
      opened,
    ]);
  });

  it('has a history that names only what changed', () => {
    const after = { ...opened, maxUsd: 1, stages: { router: opened.stages.router } };
    expect(describeChanges(opened, after)).toEqual([
      ['Cost cap', '$0.00 → $1.00'],
      ['Judge', 'p/j · The turn’s level → not set'],
    ]);
  });
});

describe('a provider', () => {
  const tiers = [{ above: 10, input: 2, output: 4 }];
  const model = { id: 'a', usdPerMillion: { input: 1, output: 2, tiers } };
  const provider = {
    name: 'p',
    kind: 'openai',
    apiKey: { env: 'KEY' },
    models: [model, { id: 'b' }],
  };
  const config = { providers: [provider], profiles: [] };

  it("never sends a variable's key to another address", () => {
    const keyAfter = (edits) =>
      providerChange(config, provider, { ...providerFields(provider), ...edits }, []).providers[0]
        .apiKey;
    expect(keyAfter({ idleSeconds: '5' })).toEqual({ env: 'KEY' });
    expect(keyAfter({ baseUrl: 'http://other.test' })).toBeUndefined();
    expect(keyAfter({ kind: 'google' })).toBeUndefined();
  });

  const opened = modelFields({ provider: 'p', id: 'a' }, model);
  const modelsAfter = (edits) =>
    modelChange(config, opened, { ...opened, ...edits }).providers[0].models;

  it("keeps a model's place and tiers when its price changes", () => {
    expect(modelsAfter({ input: '0' })).toEqual([
      { id: 'a', usdPerMillion: { input: 0, output: 2, tiers } },
      { id: 'b' },
    ]);
  });

  it('takes a whole price or none, and no model twice', () => {
    expect(modelsAfter({ input: '', output: '' })[0]).toEqual({ id: 'a' });
    expect(() => modelsAfter({ output: '' })).toThrow('both an input and an output');
    expect(() => modelChange(config, undefined, opened)).toThrow('already a model “p/a”');
  });
});
