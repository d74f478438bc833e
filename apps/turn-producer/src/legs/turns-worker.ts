import {
  enveloped,
  legSchema,
  TURNS_QUEUE,
  type Leg,
  type LegActivities,
} from '@capstan/contracts';
import { startLegWorkflow } from '@capstan/service';
import { TemporalWorker, watch } from '@capstan/worker';
import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { LegRunner } from './leg-runner.ts';

const legPayload = enveloped(legSchema);

/** Serves the queue of turns. */
@Injectable()
export class TurnsWorker implements OnApplicationBootstrap {
  readonly #added: object = {};

  constructor(
    private readonly runner: LegRunner,
    private readonly worker: TemporalWorker,
  ) {}

  /** Lets another feature's workflows run on this queue. Call it from `onModuleInit`. */
  add(activities: object): void {
    Object.assign(this.#added, activities);
  }

  onApplicationBootstrap(): void {
    const activities: LegActivities = {
      attendLeg: async (payload) => {
        const leg = legPayload.parse(payload);
        await watch(this.worker, () => this.runner.attend(leg));
      },
      closeLeg: (payload) => this.runner.close(legPayload.parse(payload)),
    };
    this.worker.serve({
      taskQueue: TURNS_QUEUE,
      activities: { ...this.#added, ...activities },
      // An activity mostly waits, so slots are not what limits a producer.
      maxConcurrentActivityTaskExecutions: 2000,
    });
  }

  /** Eagerly, so that the activity comes to the process that has already begun the work. */
  async startWorkflow(leg: Leg): Promise<boolean> {
    const { client, handingOver } = this.worker;
    if (!client || handingOver) return false;
    return startLegWorkflow(client, leg, { eager: true });
  }
}
