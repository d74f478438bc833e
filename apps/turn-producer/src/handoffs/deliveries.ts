import { ADVANCE_HANDOFF, type HandoffActivities } from '@capstan/contracts';
import { Bus } from '@capstan/service';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { TurnsWorker } from '../legs/turns-worker.ts';

const ADMISSION_WAIT_MS = 4000;

/** The activity of a handoff's workflow. It asks admission, which alone makes turns. */
@Injectable()
export class Deliveries implements OnModuleInit {
  constructor(
    private readonly bus: Bus,
    private readonly worker: TurnsWorker,
  ) {}

  onModuleInit(): void {
    const activities: HandoffActivities = {
      advanceHandoff: async (payload) => {
        const handoff = ADVANCE_HANDOFF.payload.parse(payload);
        await this.bus.request(ADVANCE_HANDOFF, handoff, ADMISSION_WAIT_MS);
      },
    };
    this.worker.add(activities);
  }
}
