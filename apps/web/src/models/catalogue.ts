import type { ConfigDocument, ConfigInput, ModelSummary } from '@capstan/client';

export type Provider = ConfigDocument['providers'][number];

/** What each part of the page shows, and how it changes that. */
export interface Catalogue {
  config: ConfigDocument;
  models: ModelSummary[];
  mayManage: boolean;
  /** `change` gets the configuration as it is at that moment. */
  apply: (change: (current: ConfigDocument) => ConfigInput) => Promise<void>;
  refresh: () => Promise<unknown>;
}

export function referenceOf({ provider, id }: Pick<ModelSummary, 'provider' | 'id'>): string {
  return `${provider}/${id}`;
}
