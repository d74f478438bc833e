import type { Catalogue, ModelSummary, ProviderConfig } from '@capstan/contracts';
import { referencesOf, splitReference } from './model-reference.ts';
import { baseModelOf, resolveModel } from './resolve-model.ts';

/** By provider: the models that it lists, then the others that profiles name. */
export function modelSummaries({ providers, profiles }: Catalogue): ModelSummary[] {
  const uses = profiles.flatMap((profile) =>
    referencesOf({ ...profile, model: baseModelOf(providers, profile) }).map(({ reference }) => ({
      profile,
      ...splitReference(reference),
    })),
  );
  return providers.flatMap((provider) => {
    const own = uses.filter((use) => use.provider === provider.name);
    const ids = new Set([...provider.models, ...own].map(({ id }) => id));
    return [...ids].map((id) => {
      const users = own.filter((use) => use.id === id).map(({ profile }) => profile.name);
      const resolved = resolveModel([provider], `${provider.name}/${id}`);
      return {
        provider: provider.name,
        id,
        bundled: bundledFigures(provider, id),
        profiles: [...new Set(users)],
        problem: 'problem' in resolved ? resolved.problem : null,
      };
    });
  });
}

function bundledFigures(provider: ProviderConfig, id: string): ModelSummary['bundled'] {
  const { listedAs } = provider.models.find((model) => model.id === id) ?? {};
  const bare = { ...provider, disabled: false, models: [{ id, listedAs }] };
  const resolved = resolveModel([bare], `${provider.name}/${id}`);
  if ('problem' in resolved) return {};
  const { contextWindow, maxOutputTokens, usdPerMillion } = resolved.model;
  return { contextWindow, maxOutputTokens, usdPerMillion };
}
