import { FIRE_SCHEDULE, type RunActivities } from '@capstan/contracts';
import { Bus } from '@capstan/service';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { TurnsWorker } from '../legs/turns-worker.ts';

const ADMISSION_WAIT_MS = 8000;

/** Passes the alarms of Temporal's Schedules on to admission. */
@Injectable()
export class Firings implements OnModuleInit {
  constructor(
    private readonly bus: Bus,
    private readonly worker: TurnsWorker,
  ) {}

  onModuleInit(): void {
    const activities: RunActivities = {
      fireSchedule: async (payload) => {
        const firing = FIRE_SCHEDULE.payload.parse(payload);
        await this.bus.request(FIRE_SCHEDULE, firing, ADMISSION_WAIT_MS);
      },
    };
    this.worker.add(activities);
  }
}
