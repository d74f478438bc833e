import type { ProviderConfig, ProviderKind } from '@capstan/contracts';

export interface Preset {
  name: string;
  /** Those that may hold its key. */
  variables: string[];
  /** The one with which its maker's own tools are pointed at another address. */
  urlVariable?: string;
  kind?: ProviderKind;
  baseUrl?: string;
  /** A good default: capable, and not the dearest. */
  model: string;
}

// The first whose key is set gives the default profile its model.
export const PRESETS: Preset[] = [
  {
    name: 'openai',
    variables: ['OPENAI_API_KEY'],
    urlVariable: 'OPENAI_BASE_URL',
    kind: 'openai',
    model: 'gpt-5.4-mini',
  },
  {
    name: 'anthropic',
    variables: ['ANTHROPIC_API_KEY'],
    urlVariable: 'ANTHROPIC_BASE_URL',
    kind: 'anthropic',
    model: 'claude-sonnet-5-5',
  },
  {
    name: 'google',
    variables: ['GEMINI_API_KEY', 'GOOGLE_API_KEY'],
    urlVariable: 'GOOGLE_GEMINI_BASE_URL',
    kind: 'google',
    model: 'gemini-3.8-flash',
  },
  {
    name: 'azure',
    variables: ['AZURE_OPENAI_API_KEY'],
    urlVariable: 'AZURE_OPENAI_ENDPOINT',
    kind: 'azure',
    model: 'gpt-5.4-mini',
  },
  {
    name: 'openrouter',
    variables: ['OPENROUTER_API_KEY'],
    baseUrl: 'https://openrouter.ai/api/v1',
    model: 'anthropic/claude-sonnet-5.5',
  },
  {
    name: 'groq',
    variables: ['GROQ_API_KEY'],
    baseUrl: 'https://api.groq.com/openai/v1',
    model: 'openai/gpt-oss-120b',
  },
  {
    name: 'mistral',
    variables: ['MISTRAL_API_KEY'],
    baseUrl: 'https://api.mistral.ai/v1',
    model: 'mistral-medium-latest',
  },
  {
    name: 'deepseek',
    variables: ['DEEPSEEK_API_KEY'],
    baseUrl: 'https://api.deepseek.com/v1',
    model: 'deepseek-flash',
  },
  { name: 'xai', variables: ['XAI_API_KEY'], baseUrl: 'https://api.x.ai/v1', model: 'grok-4.7' },
];

export function presetFor({
  kind,
  baseUrl,
}: Pick<ProviderConfig, 'kind' | 'baseUrl'>): Preset | undefined {
  return PRESETS.find((preset) =>
    preset.kind ? preset.kind === kind : preset.baseUrl === baseUrl,
  );
}
