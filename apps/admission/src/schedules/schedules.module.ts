import { Module } from '@nestjs/common';
import { TemporalModule } from '../temporal/temporal.module.ts';
import { ThreadsModule } from '../threads/threads.module.ts';
import { ScheduleAlarms } from './schedule-alarms.ts';
import { ScheduleDrafts } from './schedule-drafts.ts';
import { ScheduleKeeper } from './schedule-keeper.ts';
import { SchedulesController } from './schedules.controller.ts';

@Module({
  imports: [TemporalModule, ThreadsModule],
  controllers: [SchedulesController],
  providers: [ScheduleAlarms, ScheduleDrafts, ScheduleKeeper],
})
export class SchedulesModule {}
