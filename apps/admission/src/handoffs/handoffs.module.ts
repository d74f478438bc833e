import { Module } from '@nestjs/common';
import { TemporalModule } from '../temporal/temporal.module.ts';
import { TurnsModule } from '../turns/turns.module.ts';
import { DeliveriesController } from './deliveries.controller.ts';
import { HandoffPatrol } from './handoff-patrol.ts';

@Module({
  imports: [TemporalModule, TurnsModule],
  controllers: [DeliveriesController],
  providers: [HandoffPatrol],
})
export class HandoffsModule {}
