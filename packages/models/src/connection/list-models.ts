import type { OutgoingHttpHeaders } from 'node:http';
import type { ProviderKind } from '@capstan/contracts';
import { endpoint } from '../compatible/endpoint.ts';
import { complaintInText } from '../failures/complaint.ts';
import { Fault } from '../failures/fault.ts';
import { readText } from '../http/read-text.ts';
import { send } from '../http/send.ts';
import { type JsonObject, objectOf, parseJson, stringOf } from '../json.ts';
import { addressOf } from '../native/address.ts';

export interface Provider {
  kind: ProviderKind;
  baseUrl: string;
  apiKey?: string;
}

interface Address {
  url: URL;
  headers: OutgoingHttpHeaders;
}

const WAIT_MS = 10_000;
const MAX_PAGE_LENGTH = 8_000_000;
const MAX_PAGES = 10;
const MAX_MODELS = 1000;
const MAX_ID_LENGTH = 256;

const ROUTES = {
  openai: 'models',
  azure: 'models',
  anthropic: `models?limit=${MAX_MODELS}`,
  google: `models?pageSize=${MAX_MODELS}`,
};

// On Azure a model is called by its deployment's name. Only old versions list those for a key.
const DEPLOYMENTS = '../deployments?api-version=2023-03-15-preview';

/** The ids of a provider's models. Rejects with a `Fault`, or the signal's reason. */
export async function listModels(provider: Provider, signal: AbortSignal): Promise<string[]> {
  const { kind, baseUrl, apiKey } = provider;
  if (kind === 'openai-compatible') return readList(endpoint(baseUrl, 'models', apiKey), signal);

  const list = (route: string) => readList(addressOf({ kind, baseUrl, apiKey }, route), signal);
  return kind === 'azure' ? list(DEPLOYMENTS).catch(() => list(ROUTES[kind])) : list(ROUTES[kind]);
}

async function readList({ url, headers }: Address, signal: AbortSignal): Promise<string[]> {
  const ids = new Set<string>();
  for (let pages = 0; pages < MAX_PAGES && ids.size < MAX_MODELS; pages++) {
    const response = await send({ url, headers, idleMs: WAIT_MS, signal });
    const text = await readText(response, { maxLength: MAX_PAGE_LENGTH, waitMs: WAIT_MS, signal });
    const body = parseJson(text);
    for (const id of entriesOf(body, text).map(idOf)) {
      if (id !== '' && id.length <= MAX_ID_LENGTH) ids.add(id);
    }
    const cursor = cursorOf(objectOf(body));
    if (!cursor) break;
    url.searchParams.set(...cursor);
  }
  return [...ids].slice(0, MAX_MODELS);
}

function entriesOf(body: unknown, text: string): unknown[] {
  const { data, models } = objectOf(body);
  // Ollama with no model installed lists null.
  const entries = [data === null ? [] : data, models, body].find(Array.isArray);
  if (entries) return entries;
  throw new Fault('denied', 'did not answer with a list of models (check its base URL)', {
    accepted: false,
    words: complaintInText(text).words,
  });
}

/** Empty for a model that is known not to chat. */
function idOf(entry: unknown): string {
  const { id, name, supportedGenerationMethods: methods } = objectOf(entry);
  if (Array.isArray(methods) && !methods.includes('generateContent')) return '';
  return stringOf(id) || stringOf(name ?? entry).replace(/^models\//, '');
}

function cursorOf(page: JsonObject): [name: string, value: string] | undefined {
  if (page.nextPageToken) return ['pageToken', stringOf(page.nextPageToken)];
  return page.has_more && page.last_id ? ['after_id', stringOf(page.last_id)] : undefined;
}
