import type { Settings } from '@capstan/contracts';
import { temporalOptions, WITHOUT_PROXY } from '@capstan/service';
import { Connection } from '@temporalio/client';

const TIMEOUT_MS = 10_000;

/** The services would wait for ever on a wrong certificate, key or namespace. */
export async function tryTemporal(settings: Settings): Promise<void> {
  const namespace = settings.CAPSTAN_TEMPORAL_NAMESPACE;
  const options = temporalOptions(settings);
  const metadata = { 'temporal-namespace': namespace };
  // Without the retrying interceptor, a refusal comes back at once and with its cause.
  const connection = Connection.lazy({
    ...options,
    metadata,
    channelArgs: WITHOUT_PROXY,
    interceptors: [],
  });
  try {
    await connection.withDeadline(Date.now() + TIMEOUT_MS, () =>
      connection.workflowService.describeNamespace({ namespace }),
    );
  } catch (error) {
    throw new Error(
      `Temporal at ${options.address} cannot be used (${(error as Error).message}). ` +
        'Check CAPSTAN_TEMPORAL_URL and the other CAPSTAN_TEMPORAL_* settings.',
    );
  } finally {
    await connection.close();
  }
}
