import { DEFAULT_PROFILE } from './default-profile.ts';
import type { ProfileConfig } from './profile-config.ts';

const NAME_LENGTH = 64;

/** A profile that suits one of a provider's models. Models are named by their ids alone. */
export interface ProfileSuggestion extends Pick<ProfileConfig, 'economyModel' | 'reasoningLevels'> {
  model: string;
}

type Named = ProfileSuggestion & { name: string };

/** The suggestion as the entry of a profile. */
export function suggestedProfile(
  name: string,
  provider: string,
  { model, economyModel, reasoningLevels }: ProfileSuggestion,
): Named {
  return {
    name,
    model: `${provider}/${model}`,
    economyModel: economyModel && `${provider}/${economyModel}`,
    reasoningLevels,
  };
}

/** A profile, named after its model, for each suggested model that has none. It replaces nothing. */
export function newProfiles(
  provider: string,
  suggestions: ProfileSuggestion[],
  existing: { name: string; model?: string }[],
): Named[] {
  const taken = new Set([DEFAULT_PROFILE, ...existing.map(({ name }) => name)]);
  return suggestions.flatMap((suggestion) => {
    if (existing.some(({ model }) => model === `${provider}/${suggestion.model}`)) return [];
    const short = suggestion.model.split('/').at(-1) ?? '';
    const name = [short, `${provider}-${short}`]
      .map(asName)
      .find((candidate) => candidate !== '' && !taken.has(candidate));
    if (!name) return [];
    taken.add(name);
    return [suggestedProfile(name, provider, suggestion)];
  });
}

function asName(text: string): string {
  return text
    .replaceAll(/[^\w.-]+/g, '-')
    .replaceAll(/^[_.-]+|-+$/g, '')
    .slice(0, NAME_LENGTH);
}
