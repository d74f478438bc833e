import { FIRE_SCHEDULE, type Firing } from '@capstan/contracts';
import { dueRun } from '@capstan/schedules';
import { Store } from '@capstan/store';
import { Controller } from '@nestjs/common';
import { MessagePattern, Payload } from '@nestjs/microservices';
import { RunStarter } from './run-starter.ts';

@Controller()
export class FiringsController {
  constructor(
    private readonly store: Store,
    private readonly starter: RunStarter,
  ) {}

  /** Temporal is only the alarm: the schedule's row says whether anything is due. */
  @MessagePattern(FIRE_SCHEDULE.subject)
  async fire(@Payload({ schema: FIRE_SCHEDULE.payload }) firing: Firing): Promise<true> {
    const schedule = await this.store.schedules.find(firing.scheduleId);
    const due = schedule && dueRun(schedule, new Date(firing.dueAt), new Date());
    if (due) await this.starter.start(schedule, { trigger: 'schedule', ...due });
    return true;
  }
}
