import type { ConfigDocument, ConfigInput, ModelSummary } from '@capstan/client';
import { amountOf, ensureAsOpened, typed, withEdits } from '../admin/edits.ts';
import { InputError } from '../api/errors.ts';
import { referenceOf, type Provider } from './catalogue.ts';

type Model = Provider['models'][number];
type Place = Pick<ModelSummary, 'provider' | 'id'>;

export const RATES = ['input', 'output', 'cachedInput', 'cacheWrite'] as const;

/** A model's entry as its form holds it. A blank leaves the figure to the bundled list. */
export interface ModelFields
  extends Place, Record<(typeof RATES)[number] | 'contextWindow' | 'maxOutputTokens', string> {
  isEnabled: boolean;
}

/** The figures that an operator gave, if any. */
export function entryOf({ providers }: ConfigDocument, { provider, id }: Place): Model | undefined {
  return providers.find(({ name }) => name === provider)?.models.find((model) => model.id === id);
}

export function modelFields({ provider, id }: Place, entry?: Model): ModelFields {
  const price = entry?.usdPerMillion;
  return {
    provider,
    id,
    isEnabled: !entry?.disabled,
    contextWindow: typed(entry?.contextWindow),
    maxOutputTokens: typed(entry?.maxOutputTokens),
    input: typed(price?.input),
    output: typed(price?.output),
    cachedInput: typed(price?.cachedInput),
    cacheWrite: typed(price?.cacheWrite),
  };
}

/** `opened` is missing for a new model. */
export function modelChange(
  current: ConfigDocument,
  opened: ModelFields | undefined,
  edited: ModelFields,
): ConfigInput {
  const place = { provider: edited.provider, id: edited.id.trim() };
  const stored = entryOf(current, place);
  if (!opened) ensureAsOpened('a model', referenceOf(place), stored);
  const fields = opened ? withEdits(modelFields(place, stored), opened, edited) : edited;
  const entry = {
    ...stored,
    id: place.id,
    disabled: !fields.isEnabled || undefined,
    contextWindow: amountOf(fields.contextWindow),
    maxOutputTokens: amountOf(fields.maxOutputTokens),
    usdPerMillion: priceOf(fields, stored),
  };
  return withList(current, place, (models) =>
    stored ? models.with(models.indexOf(stored), entry) : [...models, entry],
  );
}

export function modelRemoval(current: ConfigDocument, place: Place): ConfigInput {
  return withList(current, place, (models) => models.filter(({ id }) => id !== place.id));
}

function withList(
  current: ConfigDocument,
  place: Place,
  change: (models: Model[]) => Model[],
): ConfigInput {
  const provider = current.providers.find(({ name }) => name === place.provider);
  if (!provider) throw new InputError(`Someone has removed “${place.provider}” meanwhile.`);
  return { providers: [{ ...provider, models: change(provider.models) }] };
}

function priceOf(fields: ModelFields, stored: Model | undefined): Model['usdPerMillion'] {
  const rates = RATES.map((rate) => amountOf(fields[rate]));
  if (rates.every((rate) => rate === undefined)) return undefined;
  const [input, output, cachedInput, cacheWrite] = rates;
  if (input === undefined || output === undefined) {
    throw new InputError('A price of your own needs both an input and an output rate.');
  }
  return { ...stored?.usdPerMillion, input, output, cachedInput, cacheWrite };
}
