import { isDeepStrictEqual } from 'node:util';
import {
  DEFAULT_PROFILE,
  newProfiles,
  profileSchema,
  suggestedProfile,
  type Catalogue,
  type ProviderConfig,
} from '@capstan/contracts';
import { splitReference } from '../model-reference.ts';
import { suggestProfiles } from './suggest-profiles.ts';

export interface ModelList {
  /** As the environment describes it. */
  provider: ProviderConfig;
  models: string[];
  /** The model that the environment gave the default profile, as `PROVIDER/MODEL`. */
  defaultModel?: string;
  /** Whether a person named that model, as opposed to a preset. */
  isChosen: boolean;
}

/** Whether a provider is as the environment added it: not yet listed, and not edited since. */
export function awaitsModels({ providers }: Catalogue, provider: ProviderConfig): boolean {
  return providers.some((stored) => isDeepStrictEqual(asStored(stored), asStored(provider)));
}

function asStored(provider: ProviderConfig): unknown {
  return JSON.parse(JSON.stringify(provider));
}

/** The entries that a provider's list of models adds. They undo nothing that a person did. */
export function entriesFromModelList(
  current: Catalogue,
  removed: ReadonlySet<string>,
  { provider, models, defaultModel, isChosen }: ModelList,
): Partial<Catalogue> {
  // The first profile would become the default, in place of the model that is in use.
  if (!awaitsModels(current, provider) || current.profiles.length === 0) return {};
  const reference = splitReference(defaultModel ?? '');
  const givesDefault = reference.provider === provider.name;
  const preferred = givesDefault ? reference.id : undefined;
  const chosen = isChosen ? preferred : undefined;
  const suggestions = suggestProfiles({ ...provider, models, chosen, preferred });
  const [best] = suggestions;
  if (!best) return {};

  const untouched = current.profiles.find(
    ({ name, version, model }) =>
      givesDefault && name === DEFAULT_PROFILE && version === 1 && model === defaultModel,
  );
  const revised = untouched
    ? [{ ...untouched, ...suggestedProfile(DEFAULT_PROFILE, provider.name, best) }]
    : [];
  const kept = current.profiles.filter((profile) => profile !== untouched);
  const added = newProfiles(provider.name, suggestions, [...kept, ...revised]).filter(
    ({ name }) => !removed.has(`profiles/${name}`),
  );
  return {
    providers: [{ ...provider, models: suggestions.map(({ model }) => ({ id: model })) }],
    profiles: [...revised, ...added].map((profile) => profileSchema.parse(profile)),
  };
}
