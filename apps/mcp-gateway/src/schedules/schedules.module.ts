import { publicUrl, type Settings } from '@capstan/contracts';
import { ScheduleTools } from '@capstan/schedules';
import { SETTINGS } from '@capstan/service';
import { Store } from '@capstan/store';
import { Module } from '@nestjs/common';

@Module({
  providers: [
    {
      provide: ScheduleTools,
      inject: [Store, SETTINGS],
      useFactory: (store: Store, settings: Settings) =>
        new ScheduleTools(store, publicUrl(settings)),
    },
  ],
  exports: [ScheduleTools],
})
export class SchedulesModule {}
