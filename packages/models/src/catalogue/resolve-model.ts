import type { Price, ProfileConfig, ProviderConfig, ResolvedModel } from '@capstan/contracts';
import { listedModel } from '../listing/listed-model.ts';
import { MAKER_URLS } from './makers.ts';
import { splitReference } from './model-reference.ts';

type Address = Pick<ProviderConfig, 'kind' | 'baseUrl'>;

const TOUR: ResolvedModel = {
  provider: 'tour',
  kind: 'tour',
  baseUrl: '',
  id: 'scripted',
  idleSeconds: 120,
  usdPerMillion: { input: 0, output: 0 },
};

/** A profile's own model, else the first that a provider lists. Without providers, the tour. */
export function baseModelOf(
  providers: ProviderConfig[],
  profile: ProfileConfig,
): string | undefined {
  if (providers.length === 0) return `${TOUR.provider}/${TOUR.id}`;
  if (profile.model) return profile.model;
  const provider = providers.find(({ models }) => models.length > 0);
  return provider && `${provider.name}/${provider.models[0]?.id}`;
}

/** All that is needed to call `PROVIDER/MODEL`, or why it cannot be called. */
export function resolveModel(
  providers: ProviderConfig[],
  reference: string,
): { model: ResolvedModel } | { problem: string } {
  if (providers.length === 0) return { model: TOUR };
  const { provider: name, id } = splitReference(reference);
  const provider = providers.find((entry) => entry.name === name);
  if (!provider) return { problem: `the provider "${name}" does not exist` };
  if (provider.disabled) return { problem: `the provider "${name}" is disabled` };
  if (provider.models.some((entry) => entry.id === id && entry.disabled)) {
    return { problem: `the model "${reference}" has been removed or disabled` };
  }
  const model = describe(provider, id);
  return model ? { model } : { problem: `the provider "${name}" has no address` };
}

/** What the bundled list charges for a model, which then needs no entry of its own. */
export function bundledPrice(provider: Address, id: string): Price | undefined {
  const baseUrl = addressOf(provider);
  return baseUrl ? listedModel(provider.kind, baseUrl, id).usdPerMillion : undefined;
}

/** A provider's own address, else its maker's. */
export function addressOf({ kind, baseUrl }: Address): string | undefined {
  return baseUrl ?? MAKER_URLS[kind];
}

function describe(provider: ProviderConfig, id: string): ResolvedModel | undefined {
  const { name, kind, apiKey, idleSeconds } = provider;
  const baseUrl = addressOf(provider);
  if (!baseUrl) return undefined;

  const entry = provider.models.find((model) => model.id === id);
  const listed = listedModel(kind, baseUrl, entry?.listedAs ?? id);
  return {
    provider: name,
    kind,
    baseUrl,
    apiKey,
    id,
    listedAs: entry?.listedAs,
    idleSeconds,
    contextWindow: entry?.contextWindow ?? listed.contextWindow,
    maxOutputTokens: entry?.maxOutputTokens ?? listed.maxOutputTokens,
    usdPerMillion: entry?.usdPerMillion ?? listed.usdPerMillion,
  };
}
