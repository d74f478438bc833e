import type { Settings } from '@capstan/contracts';
import { DataTools, Queries } from '@capstan/data';
import { Secrets, SETTINGS } from '@capstan/service';
import { Store } from '@capstan/store';
import { Sandboxes } from '@capstan/workspace';
import { Module } from '@nestjs/common';
import { SandboxModule } from '../sandbox/sandbox.module.ts';
import { DataController } from './data.controller.ts';

@Module({
  imports: [SandboxModule],
  controllers: [DataController],
  providers: [
    {
      provide: Queries,
      inject: [Store, Sandboxes, Secrets, SETTINGS],
      useFactory: (store: Store, runner: Sandboxes, secrets: Secrets, settings: Settings) =>
        new Queries({ store, runner, secrets, settings }),
    },
    {
      provide: DataTools,
      inject: [Store, Queries],
      useFactory: (store: Store, queries: Queries) => new DataTools(store, queries),
    },
  ],
  exports: [DataTools, Queries],
})
export class DataModule {}
