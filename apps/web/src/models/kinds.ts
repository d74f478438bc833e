import type { Provider } from './catalogue.ts';

interface KindWords {
  title: string;
  /** An example, for a kind that has no address of its own. */
  exampleUrl?: string;
}

export const KINDS: Record<Provider['kind'], KindWords> = {
  'openai-compatible': { title: 'OpenAI-compatible', exampleUrl: 'https://models.example.com/v1' },
  openai: { title: 'OpenAI' },
  anthropic: { title: 'Anthropic' },
  google: { title: 'Google' },
  azure: { title: 'Azure OpenAI', exampleUrl: 'https://RESOURCE.openai.azure.com' },
};

/** The props of the field for a provider's address. */
export function urlInput(kind: Provider['kind']): {
  type: string;
  required: boolean;
  placeholder: string;
} {
  const { title, exampleUrl } = KINDS[kind];
  return {
    type: 'url',
    required: Boolean(exampleUrl),
    placeholder: exampleUrl ?? `${title}’s own`,
  };
}
