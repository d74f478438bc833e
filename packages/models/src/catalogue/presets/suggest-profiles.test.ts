import {
  configDocumentSchema,
  newProfiles,
  type Catalogue,
  type ProviderKind,
} from '@capstan/contracts';
import { describe, expect, it } from 'vitest';
import { configFromEnvironment } from './config-from-environment.ts';
import { firstEntries } from './first-entries.ts';
import { entriesFromModelList } from './from-model-list.ts';
import { suggestProfiles } from './suggest-profiles.ts';

function suggested(kind: ProviderKind, ids: string, chosen?: string) {
  return suggestProfiles({ kind, models: ids.split(/\s+/), chosen }).map(
    ({ model, economyModel, reasoningLevels }) => [model, economyModel, reasoningLevels[0]],
  );
}

describe('suggested profiles', () => {
  it("are a handful of OpenAI's newest chat models, with a cheaper one to fall back on", () => {
    const ids = `whisper-1 text-embedding-3-small dall-e-3 gpt-image-2 gpt-realtime gpt-4o-mini-tts
      omni-moderation-latest gpt-3.5-turbo-instruct gpt-4o gpt-4o-2024-08-06 o3 gpt-5 gpt-5-mini
      gpt-5.4-2026-03-05 gpt-5.4 gpt-5.4-mini gpt-5.4-nano gpt-5.4-pro gpt-5.3-codex`;
    expect(suggested('openai', ids)).toEqual([
      ['gpt-5.4-mini', 'gpt-5.4-nano', 'none'],
      ['gpt-5.4', 'gpt-5.4-mini', 'none'],
      ['gpt-5.4-nano', undefined, 'none'],
      ['gpt-4o', 'gpt-5.4-mini', undefined],
      ['o3', undefined, 'low'],
    ]);
  });

  it("keep only the newest of each of Anthropic's families, and lead with Sonnet", () => {
    const ids = `claude-opus-4-5-20251101 claude-haiku-4-5-20251001 claude-sonnet-4-5-20250929
      claude-sonnet-4-20250514 claude-3-7-sonnet-20250219 claude-3-haiku-20240307`;
    expect(suggested('anthropic', ids)).toEqual([
      ['claude-sonnet-4-5-20250929', 'claude-haiku-4-5-20251001', 'none'],
      ['claude-opus-4-5-20251101', 'claude-haiku-4-5-20251001', 'none'],
      ['claude-haiku-4-5-20251001', undefined, 'none'],
    ]);
  });

  it('offer no level that a model cannot do without', () => {
    const ids = `gemini-2.5-pro gemini-2.5-flash gemini-2.5-flash-lite gemini-2.0-flash-001
      gemini-2.5-flash-preview-tts gemini-embedding-001 imagen-4.0-generate-001`;
    expect(suggested('google', ids)).toEqual([
      ['gemini-2.5-flash', 'gemini-2.5-flash-lite', 'none'],
      ['gemini-2.5-pro', 'gemini-2.5-flash', 'low'],
      ['gemini-2.5-flash-lite', undefined, 'none'],
    ]);
  });

  it("are an Azure resource's deployments, whatever they are called", () => {
    const ids = suggested('azure', 'gpt-35-turbo support-prod gpt-4o').map(([id]) => id);
    expect(ids).toEqual(['gpt-4o', 'gpt-35-turbo', 'support-prod']);
  });

  it("tell a local server's sizes apart, and put the chosen model first", () => {
    const ids = 'qwen3:8b qwen3:32b nomic-embed-text llama3.2:3b';
    expect(suggested('openai-compatible', ids, 'llama3.2:3b').map(([id]) => id)).toEqual([
      'llama3.2:3b',
      'qwen3:8b',
      'qwen3:32b',
    ]);
  });

  it('get valid names that replace no profile and take no default', () => {
    const models = ['org/.Qwen 3:8b', 'default', 'mine', 'used', '模型'];
    const suggestions = models.map((model) => ({ model, reasoningLevels: [] }));
    const profiles = newProfiles('lab', suggestions, [{ name: 'mine', model: 'lab/used' }]);
    expect(profiles.map(({ name }) => name)).toEqual([
      'Qwen-3-8b',
      'lab-default',
      'lab-mine',
      'lab',
    ]);
  });
});

describe('the list of a provider from the environment', () => {
  const seeded = configDocumentSchema.parse(
    configFromEnvironment({ OPENAI_API_KEY: 'k' }),
  ) as Catalogue;
  const [provider, profile] = [seeded.providers[0]!, seeded.profiles[0]!];
  const list = { provider, models: ['gpt-4.1', 'gpt-4.1-mini'], defaultModel: profile.model };

  function added(change: Partial<Catalogue>, removed: string[] = [], isChosen = false) {
    const entries = entriesFromModelList({ ...seeded, ...change }, new Set(removed), {
      ...list,
      isChosen,
    });
    return entries.profiles?.map(({ name, model }) => `${name} ${model}`);
  }

  it('gives the default a model that the key can use, unless a person named one', () => {
    expect(added({})).toEqual(['default openai/gpt-4.1-mini', 'gpt-4.1 openai/gpt-4.1']);
    expect(added({}, [], true)).toContain(`default ${profile.model}`);
  });

  it("keeps the preset's model behind a gateway that also lists a dearer one", () => {
    const environment = { OPENAI_API_KEY: 'k', OPENAI_BASE_URL: 'http://127.0.0.1:1/v1' };
    const gateway = configDocumentSchema.parse(configFromEnvironment(environment)) as Catalogue;
    const { profiles } = entriesFromModelList(gateway, new Set(), {
      ...list,
      provider: gateway.providers[0]!,
      models: ['gpt-5.4', 'gpt-5.4-mini'],
      isChosen: false,
    });
    expect(profiles?.[0]).toMatchObject({ name: 'default', model: 'openai/gpt-5.4-mini' });
  });

  it('follows a first start that replaces nothing and brings no removed provider back', () => {
    const capped = { ...profile, model: undefined, maxUsd: 1 };
    const fresh = { ...seeded, providers: [], profiles: [capped] };
    expect(firstEntries(fresh, new Set(), seeded)).toMatchObject({
      providers: [provider],
      profiles: [{ model: profile.model, maxUsd: 1 }],
    });
    const inUse = { ...seeded, providers: [{ ...provider, name: 'own' }] };
    expect(firstEntries(inUse, new Set(), seeded)).toEqual({ providers: [provider], profiles: [] });
    expect(firstEntries(inUse, new Set(['providers/openai']), seeded).providers).toEqual([]);
  });

  it('leaves an edited default alone, and brings no deleted profile back', () => {
    expect(added({ profiles: [{ ...profile, version: 2 }] }, ['profiles/gpt-4.1'])).toEqual([
      'gpt-4.1-mini openai/gpt-4.1-mini',
    ]);
  });

  it('is used once, and never for a provider that was edited', () => {
    expect(
      added(entriesFromModelList(seeded, new Set(), { ...list, isChosen: false })),
    ).toBeUndefined();
    expect(added({ providers: [{ ...provider, idleSeconds: 5 }] })).toBeUndefined();
  });
});
