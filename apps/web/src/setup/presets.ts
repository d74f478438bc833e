import type { Provider } from '../models/catalogue.ts';

export interface Preset {
  /** Also the name of the provider that it makes. */
  id: string;
  title: string;
  note: string;
  kind: Provider['kind'];
  /** Empty where it is the maker's own, or only the person knows it. */
  baseUrl: string;
  needsKey?: boolean;
  hint: string;
}

const HOSTED = {
  note: 'Hosted, with a key',
  baseUrl: '',
  needsKey: true,
  hint: 'Only if you reach it through a gateway.',
};

export const PRESETS: [Preset, ...Preset[]] = [
  { id: 'openai', title: 'OpenAI', kind: 'openai', ...HOSTED },
  { id: 'anthropic', title: 'Anthropic', kind: 'anthropic', ...HOSTED },
  { id: 'google', title: 'Google', kind: 'google', ...HOSTED },
  {
    id: 'azure',
    title: 'Azure OpenAI',
    kind: 'azure',
    ...HOSTED,
    hint: 'Your resource’s endpoint. A model’s id is the name of its deployment.',
  },
  {
    id: 'openrouter',
    title: 'OpenRouter',
    kind: 'openai-compatible',
    ...HOSTED,
    baseUrl: 'https://openrouter.ai/api/v1',
    hint: 'One key for many makers’ models.',
  },
  {
    id: 'ollama',
    title: 'Ollama',
    note: 'Runs locally',
    kind: 'openai-compatible',
    baseUrl: 'http://127.0.0.1:11434/v1',
    hint: 'Ollama must be running, with a model pulled that can call tools.',
  },
  {
    id: 'lm-studio',
    title: 'LM Studio',
    note: 'Runs locally',
    kind: 'openai-compatible',
    baseUrl: 'http://127.0.0.1:1234/v1',
    hint: 'Start the server in LM Studio’s Developer tab first.',
  },
  {
    id: 'llama-cpp',
    title: 'llama.cpp',
    note: 'Runs locally',
    kind: 'openai-compatible',
    baseUrl: 'http://127.0.0.1:8080/v1',
    hint: 'Start llama-server with --jinja, which tool calls need.',
  },
  {
    id: 'custom',
    title: 'Other',
    note: 'Any compatible URL',
    kind: 'openai-compatible',
    baseUrl: '',
    hint: 'Any server with OpenAI’s chat API. Give the part before /chat/completions.',
  },
];
