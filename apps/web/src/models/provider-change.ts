import {
  newProfiles,
  type ConfigDocument,
  type ConfigInput,
  type ProfileSuggestion,
} from '@capstan/client';
import { amountOf, ensureAsOpened, typed, withEdits } from '../admin/edits.ts';
import type { Provider } from './catalogue.ts';

/** A provider as its form holds it. An empty key keeps the stored one. */
export interface ProviderFields extends Record<
  'name' | 'baseUrl' | 'apiKey' | 'idleSeconds' | 'maxConcurrentCalls',
  string
> {
  kind: Provider['kind'];
  isEnabled: boolean;
}

export function providerFields(provider?: Provider): ProviderFields {
  return {
    name: provider?.name ?? '',
    kind: provider?.kind ?? 'openai-compatible',
    baseUrl: provider?.baseUrl ?? '',
    apiKey: '',
    idleSeconds: typed(provider?.idleSeconds),
    maxConcurrentCalls: typed(provider?.maxConcurrentCalls),
    isEnabled: !provider?.disabled,
  };
}

/** The provider's entry, and a profile for each suggested model that has none. */
export function providerChange(
  current: ConfigDocument,
  opened: Provider | undefined,
  edited: ProviderFields,
  suggestions: ProfileSuggestion[],
): ConfigInput {
  const name = edited.name.trim();
  const stored = current.providers.find((provider) => provider.name === name);
  ensureAsOpened('a provider', name, stored, opened);
  const fields = withEdits(providerFields(stored), providerFields(opened), edited);
  const baseUrl = fields.baseUrl.trim() || undefined;
  // A variable's name is no secret and comes back from the API, yet it too was meant for one address.
  const isSameAddress = (baseUrl ?? fields.kind) === (stored?.baseUrl ?? stored?.kind);
  return {
    providers: [
      {
        ...stored,
        name,
        kind: fields.kind,
        baseUrl,
        apiKey: fields.apiKey.trim() || (isSameAddress ? stored?.apiKey : undefined),
        idleSeconds: amountOf(fields.idleSeconds),
        maxConcurrentCalls: amountOf(fields.maxConcurrentCalls),
        disabled: !fields.isEnabled || undefined,
        models: withModels(stored?.models ?? [], suggestions),
      },
    ],
    profiles: newProfiles(name, suggestions, current.profiles),
  };
}

export function withModels(
  listed: Provider['models'],
  wanted: ProfileSuggestion[],
): Provider['models'] {
  const missing = wanted.filter(({ model }) => !listed.some(({ id }) => id === model));
  return [...listed, ...missing.map(({ model }) => ({ id: model }))];
}
