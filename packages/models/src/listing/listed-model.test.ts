import { priceSchema, type ProviderKind } from '@capstan/contracts';
import { waitForUpdate } from '@pydantic/genai-prices';
import { expect, it } from 'vitest';
import { listedModel } from './listed-model.ts';

const OWN = 'http://127.0.0.1:4000/v1';
const OPENROUTER = 'https://openrouter.ai/api/v1';

it('knows the rates of the cache and of long contexts, and the limits', () => {
  expect(listedModel('anthropic', OWN, 'claude-sonnet-4-5')).toEqual({
    contextWindow: 200_000,
    maxOutputTokens: 64_000,
    usdPerMillion: {
      input: 3,
      output: 15,
      cachedInput: 0.3,
      cacheWrite: 3.75,
      tiers: [{ above: 200_000, input: 6, output: 22.5, cachedInput: 0.6, cacheWrite: 7.5 }],
    },
  });
});

it.each<[ProviderKind, string, ProviderKind, string]>([
  ['openai', 'gpt-4.1-2099-01-01', 'openai', 'gpt-4.1'],
  ['google', 'models/gemini-2.5-pro', 'google', 'gemini-2.5-pro'],
  ['azure', 'Prod_gpt-4o-mini-eu', 'openai', 'gpt-4o-mini'],
  ['azure', 'team-gpt-5-pro', 'openai', 'gpt-5-pro'],
  ['openai-compatible', 'gpt-4o', 'openai', 'gpt-4o'],
  ['openai-compatible', 'vertex/claude-haiku-4-5@20251001', 'anthropic', 'claude-haiku-4-5'],
  ['openai-compatible', 'eu.anthropic.claude-opus-4-5', 'anthropic', 'claude-opus-4-5'],
])("takes %s's %s for %s's %s", (kind, id, makerKind, makerId) => {
  const listed = listedModel(kind, OWN, id);
  expect(listed).toEqual(listedModel(makerKind, OWN, makerId));
  expect(listed.usdPerMillion?.output).toBeGreaterThan(0);
  expect(listed.contextWindow).toBeGreaterThan(Number(listed.maxOutputTokens));
});

it("keeps a dated model's own price and limit", () => {
  expect(listedModel('openai', OWN, 'gpt-4o-2024-05-13')).toMatchObject({
    maxOutputTokens: 4096,
    usdPerMillion: { input: 5 },
  });
});

it("takes a seller's price for a route, and none for a free model", () => {
  const priceOf = (id: string) => listedModel('openai-compatible', OPENROUTER, id).usdPerMillion;
  expect(priceOf('openai/gpt-oss-120b:nitro')).toEqual(priceOf('openai/gpt-oss-120b'));
  expect(priceOf('openai/gpt-oss-120b')).toBeDefined();
  expect(priceOf('openai/gpt-oss-120b:free')).toBeUndefined();
});

it.each<[ProviderKind, string]>([
  ['openai-compatible', 'gpt-oss-120b'],
  ['openai-compatible', 'deepseek-chat'],
  ['openai-compatible', 'qwen3-claude-opus-4-5-distill'],
  ['azure', 'production-2'],
])('guesses nothing about %s %s', (kind, id) => {
  expect(listedModel(kind, OWN, id)).toEqual({});
});

it.each<[ProviderKind, string]>([
  ['openai', 'gpt-9'],
  ['anthropic', 'claude-opus-9'],
])("gives %s's %s, which is newer than the list, a ceiling but no price", (kind, id) => {
  expect(listedModel(kind, OWN, id)).toEqual({ maxOutputTokens: 128_000 });
});

it('gives only prices that an operator could have written', async () => {
  const sellers = (await waitForUpdate()) ?? [];
  const prices = (['openai', 'anthropic', 'google'] as const).flatMap((kind) =>
    (sellers.find(({ id }) => id === kind)?.models ?? []).flatMap(
      ({ id }) => listedModel(kind, OWN, id).usdPerMillion ?? [],
    ),
  );
  expect(prices.length).toBeGreaterThan(100);
  expect(prices.filter((price) => !priceSchema.safeParse(price).success)).toEqual([]);
});
