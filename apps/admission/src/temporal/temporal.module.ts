import type { Settings } from '@capstan/contracts';
import { SETTINGS, temporalOptions, WITHOUT_PROXY } from '@capstan/service';
import { Module } from '@nestjs/common';
import { Client, Connection } from '@temporalio/client';

// It connects when it is first used, so that admission starts and serves without Temporal.
function lazyClient(settings: Settings): Client {
  const connection = Connection.lazy({
    ...temporalOptions(settings),
    channelArgs: { ...WITHOUT_PROXY, 'grpc.max_reconnect_backoff_ms': 1000 },
  });
  return new Client({ connection, namespace: settings.CAPSTAN_TEMPORAL_NAMESPACE });
}

@Module({
  providers: [{ provide: Client, inject: [SETTINGS], useFactory: lazyClient }],
  exports: [Client],
})
export class TemporalModule {}
