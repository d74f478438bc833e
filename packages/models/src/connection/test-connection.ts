import type { ConnectionReport, ProviderKind } from '@capstan/contracts';
import { endpoint } from '../compatible/endpoint.ts';
import { dispatchModel } from '../dispatch-model.ts';
import { complaintInText } from '../failures/complaint.ts';
import { Fault } from '../failures/fault.ts';
import { ModelError } from '../failures/model-error.ts';
import { quotable } from '../failures/quotable.ts';
import { readText } from '../http/read-text.ts';
import { send } from '../http/send.ts';
import { objectOf, parseJson, stringOf } from '../json.ts';

interface Target {
  kind: ProviderKind;
  baseUrl: string;
  apiKey?: string;
  model?: string;
}

const GREETING = 'Hello! Please answer with one short sentence.';
const GREETING_TOKENS = 1024;
// A local server may first have to load the model.
const GREETING_IDLE_SECONDS = 120;

const LIST_WAIT_MS = 10_000;
const MAX_LIST_LENGTH = 8_000_000;
const MAX_MODELS = 1000;
const MAX_ID_LENGTH = 256;

/** Asks a provider for its models and, if one is named, greets it. Never rejects. */
export async function testConnection(
  target: Target,
  signal: AbortSignal,
): Promise<ConnectionReport> {
  let models: string[] = [];
  try {
    if (!target.model) return { ok: true, models: await listModels(target, signal) };
    // Many servers that answer well have no list, so the greeting alone decides.
    models = await listModels(target, signal).catch(() => []);
    return { ok: true, models, reply: await greet(target, target.model, signal) };
  } catch (error) {
    if (signal.aborted) {
      return { ok: false, models, error: 'The model provider did not answer in time.' };
    }
    return { ok: false, models, error: explain(error, target.apiKey) };
  }
}

async function listModels({ baseUrl, apiKey }: Target, signal: AbortSignal): Promise<string[]> {
  const route = endpoint(baseUrl, 'models', apiKey);
  const response = await send({ ...route, idleMs: LIST_WAIT_MS, signal });
  const text = await readText(response, {
    maxLength: MAX_LIST_LENGTH,
    waitMs: LIST_WAIT_MS,
    signal,
  });
  const body = parseJson(text);
  const { data, models } = objectOf(body);
  // Ollama with no model installed lists null.
  const entries = [data === null ? [] : data, models, body].find(Array.isArray);
  if (!entries) {
    throw new Fault('denied', 'did not answer with a list of models (check its base URL)', {
      accepted: false,
      words: complaintInText(text).words,
    });
  }
  const ids = entries
    .map((entry) => stringOf(objectOf(entry).id ?? objectOf(entry).name ?? entry))
    .filter((id) => id !== '' && id.length <= MAX_ID_LENGTH);
  return [...new Set(ids)].slice(0, MAX_MODELS);
}

async function greet(target: Target, id: string, signal: AbortSignal): Promise<string> {
  const { kind, baseUrl, apiKey } = target;
  const { message } = await dispatchModel(
    {
      provider: 'connection-test',
      kind,
      baseUrl,
      id,
      idleSeconds: GREETING_IDLE_SECONDS,
    },
    {
      messages: [{ role: 'user', text: GREETING }],
      tools: [],
      parameters: { maxOutputTokens: GREETING_TOKENS },
    },
    { apiKey, signal, toolCallId: String, onDelta: () => {} },
  );
  // A reasoning model may spend its whole allowance before it answers.
  return quotable(message.text.trim() || (message.reasoning ?? ''), apiKey);
}

function explain(error: unknown, apiKey: string | undefined): string {
  if (error instanceof Fault) return error.toModelError(apiKey).message;
  return error instanceof ModelError ? error.message : quotable(String(error), apiKey);
}
