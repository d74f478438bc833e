import type { ProviderKind } from '@capstan/contracts';

/** The API's address for each kind of provider that has a maker. */
export const MAKER_URLS: Record<ProviderKind, string | undefined> = {
  'openai-compatible': undefined,
  openai: 'https://api.openai.com/v1',
  anthropic: 'https://api.anthropic.com/v1',
  azure: undefined,
  google: 'https://generativelanguage.googleapis.com/v1beta',
};
