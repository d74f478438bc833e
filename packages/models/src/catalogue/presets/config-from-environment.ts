import { type ConfigInput, DEFAULT_PROFILE } from '@capstan/contracts';
import { addressOf } from '../resolve-model.ts';
import { splitReference } from '../model-reference.ts';
import { readModelName } from './model-name.ts';
import { PRESETS, type Preset } from './presets.ts';

type Environment = Record<string, string | undefined>;
type ProviderInput = NonNullable<ConfigInput['providers']>[number];

/**
 * A provider for each well-known key that is set, and a default profile. Keys stay in the
 * environment: the result only names them.
 *
 * @param modelOverride `PROVIDER/MODEL`, or the id of a model of the first provider.
 */
export function configFromEnvironment(
  environment: Environment,
  modelOverride?: string,
): ConfigInput | undefined {
  const wanted = modelOverride?.trim();
  const found = PRESETS.flatMap((preset) => {
    const provider = providerFrom(preset, environment, wanted);
    return provider ? [{ preset, provider }] : [];
  });
  const first = found[0]?.preset;
  if (!first) return undefined;

  const providers = found.map(({ provider }) => provider);
  const { provider, id } = splitReference(wanted ?? '');
  const qualified = id !== '' && providers.some(({ name }) => name === provider);
  const model = wanted && qualified ? wanted : `${first.name}/${wanted || first.model}`;
  const { reasoningLevels } = readModelName(model);
  return { providers, profiles: [{ name: DEFAULT_PROFILE, model, reasoningLevels }] };
}

function providerFrom(
  preset: Preset,
  environment: Environment,
  wanted: string | undefined,
): ProviderInput | undefined {
  const variable = preset.variables.find((name) => environment[name]?.trim());
  const ownUrl = preset.urlVariable && environment[preset.urlVariable]?.trim();
  // Many servers stand in for OpenAI, and nearly all of them speak only Chat Completions.
  const isStandIn =
    preset.kind === 'openai' && ownUrl && URL.parse(ownUrl)?.host !== 'api.openai.com';
  // A local server needs no key, but then someone must say which model it runs.
  if (!variable && !(isStandIn && wanted)) return undefined;

  const kind = isStandIn || !preset.kind ? 'openai-compatible' : preset.kind;
  const baseUrl = ownUrl || preset.baseUrl;
  if (!addressOf({ kind, baseUrl })) return undefined;
  return { name: preset.name, kind, baseUrl, apiKey: variable ? { env: variable } : undefined };
}
