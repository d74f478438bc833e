import type { ProfileSuggestion, ProviderKind } from '@capstan/contracts';
import { bundledPrice } from '../resolve-model.ts';
import { readModelName, type ModelName } from './model-name.ts';
import { presetFor } from './presets.ts';

const HANDFUL = 5;

interface Offer {
  kind: ProviderKind;
  baseUrl?: string;
  /** The ids that the provider lists. */
  models: string[];
  /** The one that somebody chose, listed or not. */
  chosen?: string;
  /** The one to lead with, or else its nearest, if nobody chose. Default: the preset's. */
  preferred?: string;
}

/** A handful of profiles for a provider's newest chat models. The first suits a default. */
export function suggestProfiles(offer: Offer): ProfileSuggestion[] {
  const { models, chosen, preferred } = offer;
  const newest = newestOfEachFamily(models.map(readModelName).filter(({ isChat }) => isChat));
  const wanted = chosen ?? preferred ?? presetFor(offer)?.model;
  const usual = wanted === undefined ? undefined : readModelName(wanted);
  const lead =
    chosen || models.some((id) => id === wanted)
      ? usual
      : newest.find(({ family }) => family === usual?.family);

  const series = [...new Set([usual?.series, ...newest.map((model) => model.series)])];
  const others = newest
    .filter(({ family }) => family !== lead?.family)
    .toSorted((a, b) => series.indexOf(a.series) - series.indexOf(b.series) || newestFirst(a, b));
  return [...(lead ? [lead] : []), ...others].slice(0, HANDFUL).map((model) => ({
    model: model.id,
    economyModel: economyFor(model, newest, offer)?.id,
    reasoningLevels: model.reasoningLevels,
  }));
}

function newestOfEachFamily(models: ModelName[]): ModelName[] {
  const families = Map.groupBy(models, ({ family }) => family);
  return [...families.values()].flatMap((releases) => releases.toSorted(newestFirst).slice(0, 1));
}

// Of two ids for one release, the shorter is the alias, without a date.
function newestFirst(a: ModelName, b: ModelName): number {
  return b.version - a.version || a.id.length - b.id.length;
}

function economyFor(model: ModelName, others: ModelName[], offer: Offer): ModelName | undefined {
  const price = bundledPrice(offer, model.id)?.output;
  const isCheaper = ({ id }: ModelName): boolean =>
    price === undefined || (bundledPrice(offer, id)?.output ?? Infinity) < price;
  return others
    .filter((other) => other.series === model.series && other.size < model.size && isCheaper(other))
    .toSorted((a, b) => b.size - a.size || newestFirst(a, b))[0];
}
