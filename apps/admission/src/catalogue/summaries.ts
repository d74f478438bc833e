import {
  defaultProfile,
  type Catalogue,
  type ModelSummary,
  type Page,
  type PageQuery,
  type ProfileSummary,
} from '@capstan/contracts';
import { modelSummaries, snapshotOf } from '@capstan/models';
import { pageOf, positionCursor } from '@capstan/store';
import type { ProviderKeys } from './provider-keys.ts';

/** Leaves out those that a message would be refused for. */
export function listProfiles(
  catalogue: Catalogue,
  keys: ProviderKeys,
  page: PageQuery,
): Page<ProfileSummary> {
  const fallback = defaultProfile(catalogue.profiles);
  return pageOfEntries(catalogue.profiles, page, (profile) => {
    const expansion = snapshotOf(catalogue, profile);
    if (profile.disabled || 'refusal' in expansion) return undefined;
    const { models, stages } = expansion.snapshot;
    if (Object.values(models).some(({ apiKey }) => keys.problemWith(apiKey))) return undefined;
    return {
      name: profile.name,
      description: profile.description,
      version: profile.version,
      default: profile === fallback,
      model: stages.direct.model,
      reasoningLevels: profile.reasoningLevels,
      reasoning: profile.reasoning ?? null,
      maxUsd: profile.maxUsd ?? null,
    };
  });
}

export function listModels(
  catalogue: Catalogue,
  keys: ProviderKeys,
  page: PageQuery,
): Page<ModelSummary> {
  return pageOfEntries(modelSummaries(catalogue), page, (model) => {
    const provider = catalogue.providers.find(({ name }) => name === model.provider);
    return { ...model, problem: model.problem ?? keys.problemWith(provider?.apiKey) ?? null };
  });
}

function pageOfEntries<Entry, Summary>(
  entries: Entry[],
  { cursor, limit }: PageQuery,
  summarize: (entry: Entry) => Summary | undefined,
): Page<Summary> {
  const rows = entries
    .entries()
    .drop(positionCursor(cursor) + 1)
    .flatMap(([position, entry]) => {
      const summary = summarize(entry);
      return summary ? [{ position, summary }] : [];
    })
    .take(limit + 1)
    .toArray();
  return pageOf(rows, limit, {
    cursor: ({ position }) => String(position),
    item: ({ summary }) => summary,
  });
}
