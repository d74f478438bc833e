import type { ConnectionReport } from '@capstan/contracts';
import { dispatchModel } from '../dispatch-model.ts';
import { Fault } from '../failures/fault.ts';
import { ModelError } from '../failures/model-error.ts';
import { quotable } from '../failures/quotable.ts';
import { listModels, type Provider } from './list-models.ts';

interface Target extends Provider {
  model?: string;
}

const GREETING = 'Hello! Please answer with one short sentence.';
const GREETING_TOKENS = 1024;
// A local server may first have to load the model.
const GREETING_IDLE_SECONDS = 120;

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
