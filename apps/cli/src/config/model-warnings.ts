import type { ConfigDocument, ConfigInput, ModelSummary } from '@capstan/client';

/**
 * What an operator would not expect of the models that a file touched: one that cannot be called,
 * and one that no limit in dollars holds, as happens when its id is misspelt.
 */
export function modelWarnings(
  applied: ConfigInput,
  stored: ConfigDocument,
  models: ModelSummary[],
): string[] {
  const isTouched = ({ provider, profiles }: ModelSummary): boolean | undefined =>
    applied.providers?.some(({ name }) => name === provider) ||
    applied.profiles?.some(({ name }) => profiles.includes(name));
  return models
    .filter((model) => model.profiles.length > 0 && isTouched(model))
    .flatMap((model) => {
      const opening = `Warning: ${model.provider}/${model.id} (in ${model.profiles.join(', ')})`;
      if (model.problem) return `${opening} cannot be used: ${model.problem}.`;
      if (hasPrice(model, stored)) return [];
      return `${opening} has no price, so no limit in dollars binds it. Check its id, or give it usdPerMillion.`;
    });
}

function hasPrice({ provider, id, bundled }: ModelSummary, { providers }: ConfigDocument): boolean {
  const listed = providers.find(({ name }) => name === provider)?.models;
  const entry = listed?.find((model) => model.id === id);
  return (entry?.usdPerMillion ?? bundled.usdPerMillion) !== undefined;
}
