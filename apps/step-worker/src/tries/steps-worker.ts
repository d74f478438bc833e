import {
  enveloped,
  STEPS_QUEUE,
  stepTrySchema,
  type Settings,
  type StepActivities,
  type StepTry,
  type TryEnd,
} from '@capstan/contracts';
import { SETTINGS } from '@capstan/service';
import { TemporalWorker, watch } from '@capstan/worker';
import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import { TryRunner } from './try-runner.ts';

// Temporal serves open polls in order. With few of them, a plan's steps spread over the replicas,
// and a frozen replica swallows few.
const POLLS = 2;

const tryPayload = enveloped(stepTrySchema);

/** Serves the queue of steps. */
@Injectable()
export class StepsWorker implements OnModuleInit {
  constructor(
    private readonly runner: TryRunner,
    private readonly worker: TemporalWorker,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  onModuleInit(): void {
    const activities: StepActivities = {
      attendTry: (payload) => this.#occupySlot(tryPayload.parse(payload)),
    };
    const slots = this.settings.CAPSTAN_STEP_SLOTS;
    this.worker.serve({
      taskQueue: STEPS_QUEUE,
      activities,
      maxConcurrentActivityTaskExecutions: slots,
      activityTaskPollerBehavior: { type: 'simple-maximum', maximum: POLLS },
    });
  }

  async #occupySlot(stepTry: StepTry): Promise<TryEnd> {
    let work: Promise<unknown> | undefined;
    try {
      return await watch(this.worker, () => (work = this.runner.attend(stepTry)));
    } finally {
      // Work goes on when Temporal gives its activity up, and must still count against the limit.
      await work;
    }
  }
}
