import {
  DEFAULT_PROFILE,
  newProfiles,
  suggestedProfile,
  type ConfigDocument,
  type ConfigInput,
  type ProfileSuggestion,
} from '@capstan/client';
import { withModels } from '../models/provider-change.ts';
import type { Preset } from './presets.ts';

export interface Connection {
  preset: Preset;
  /** Empty for the maker's own. */
  baseUrl: string;
  /** Empty when none was typed. */
  apiKey: string;
  model: string;
}

/**
 * The entries that make a connection the default model, and offer its provider's other models. An
 * entry is replaced whole, so what it has is carried over. A provider at another address is never
 * touched: other profiles may rely on it.
 */
export function configChange(
  current: ConfigDocument,
  { preset, baseUrl, apiKey, model }: Connection,
  suggestions: ProfileSuggestion[] = [],
): ConfigInput {
  const known = current.providers.find(
    (provider) =>
      provider.kind === preset.kind &&
      withoutEndSlash(provider.baseUrl ?? '') === withoutEndSlash(baseUrl),
  );
  const provider = known ?? {
    name: freeName(current, preset.id),
    kind: preset.kind,
    baseUrl: baseUrl || undefined,
  };
  const chosen = suggestions.find((each) => each.model === model) ?? { model, reasoningLevels: [] };
  const others = suggestions.filter((each) => each !== chosen);
  const before = current.profiles.find(({ name }) => name === DEFAULT_PROFILE);
  const profile = {
    ...before,
    ...suggestedProfile(DEFAULT_PROFILE, provider.name, chosen),
    reasoning: chosen.reasoningLevels.find((level) => level === before?.reasoning),
    default: true,
    disabled: false,
  };
  const models = withModels(known?.models ?? [], [chosen, ...others]).map((entry) =>
    entry.id === model ? Object.assign({}, entry, { disabled: undefined }) : entry,
  );
  const rest = current.profiles.filter((each) => each !== before);
  return {
    providers: [{ ...provider, ...(apiKey && { apiKey }), disabled: undefined, models }],
    profiles: [profile, ...newProfiles(provider.name, others, rest)],
  };
}

function freeName({ providers }: ConfigDocument, wanted: string): string {
  const taken = new Set(providers.map(({ name }) => name));
  let name = wanted;
  for (let suffix = 2; taken.has(name); suffix++) name = `${wanted}-${suffix}`;
  return name;
}

function withoutEndSlash(url: string): string {
  return url.replace(/\/+$/, '');
}
