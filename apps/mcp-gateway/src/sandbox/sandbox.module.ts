import { Bus } from '@capstan/service';
import { Store } from '@capstan/store';
import { Sandboxes } from '@capstan/workspace';
import { Module } from '@nestjs/common';
import { ThreadsController } from './threads.controller.ts';

@Module({
  controllers: [ThreadsController],
  providers: [
    {
      provide: Sandboxes,
      inject: [Bus, Store],
      useFactory: (bus: Bus, store: Store) => new Sandboxes(bus, store.blobs),
    },
  ],
  exports: [Sandboxes],
})
export class SandboxModule {}
