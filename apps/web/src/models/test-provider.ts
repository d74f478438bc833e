import type { ConnectionTest, ProviderReport } from '@capstan/client';
import { browserClient } from '../api/client.ts';
import { describeError } from '../api/errors.ts';

// A local server may have to load the model before it can reply.
const TEST_TIMEOUT_MS = 180_000;

interface Typed extends Pick<ConnectionTest, 'kind' | 'provider' | 'model'> {
  baseUrl: string;
  apiKey: string;
}

/** Tests what a form holds. It never rejects: a failure is in the report. */
export function testProvider({
  kind,
  provider,
  baseUrl,
  apiKey,
  model,
}: Typed): Promise<ProviderReport> {
  return browserClient({ timeoutMs: TEST_TIMEOUT_MS })
    .testConnection({
      kind,
      provider,
      baseUrl: baseUrl.trim() || undefined,
      apiKey: apiKey.trim() || undefined,
      model: model || undefined,
    })
    .catch((error: unknown) => ({
      ok: false,
      models: [],
      profiles: [],
      error: describeError(error),
    }));
}
