import { providerSchema, type Catalogue, type ProviderConfig } from '@capstan/contracts';
import { referencesOf } from './model-reference.ts';
import { bundledPrice } from './resolve-model.ts';

/**
 * A model that leaves a provider's list while a profile names it stays there, disabled. Otherwise
 * it would still be called, but without its price, and so outside every limit in dollars.
 */
export function keepDroppedModels(
  provider: ProviderConfig,
  before: Catalogue,
  after: Catalogue,
): ProviderConfig {
  // A provider without a list serves whatever it is asked for.
  if (provider.models.length === 0) return provider;
  const named = new Set(after.profiles.flatMap(referencesOf).map(({ reference }) => reference));
  const dropped = (before.providers.find(({ name }) => name === provider.name)?.models ?? [])
    .filter(({ id }) => !provider.models.some((model) => model.id === id))
    .filter(({ id }) => named.has(`${provider.name}/${id}`) && !bundledPrice(provider, id))
    .map((model) => Object.assign({}, model, { disabled: true }));
  // Parsing puts the keys in the order in which an export, applied again, has them.
  return {
    ...provider,
    models: providerSchema.shape.models.parse([...provider.models, ...dropped]),
  };
}
