import { Bus } from '@capstan/service';
import { Store } from '@capstan/store';
import { Sandboxes } from '@capstan/workspace';
import { Module } from '@nestjs/common';
import { SandboxTools } from './sandbox-tools.ts';
import { ThreadsController } from './threads.controller.ts';

@Module({
  controllers: [ThreadsController],
  providers: [
    SandboxTools,
    {
      provide: Sandboxes,
      inject: [Bus, Store],
      useFactory: (bus: Bus, store: Store) => new Sandboxes(bus, store.blobs),
    },
  ],
  exports: [SandboxTools, Sandboxes],
})
export class SandboxModule {}
