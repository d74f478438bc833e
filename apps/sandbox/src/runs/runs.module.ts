import { MEGABYTE, type Settings } from '@capstan/contracts';
import type { Jail } from '@capstan/isolation';
import { Runner } from '@capstan/runner';
import { SETTINGS } from '@capstan/service';
import { Module } from '@nestjs/common';
import { IsolationModule } from '../isolation/isolation.module.ts';
import { JAIL, WORK_FOLDER } from '../isolation/tokens.ts';
import { RunsController } from './runs.controller.ts';
import { Upkeep } from './upkeep.ts';

@Module({
  imports: [IsolationModule],
  controllers: [RunsController],
  providers: [
    {
      provide: Runner,
      inject: [JAIL, WORK_FOLDER, SETTINGS],
      useFactory: (jail: Jail, folder: string, settings: Settings) =>
        Runner.open(jail, {
          folder,
          slots: settings.CAPSTAN_SANDBOX_SLOTS,
          cacheBytes: settings.CAPSTAN_SANDBOX_CACHE_MB * MEGABYTE,
        }),
    },
    Upkeep,
  ],
})
export class RunsModule {}
