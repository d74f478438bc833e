import { START_LEG, type Leg } from '@capstan/contracts';
import { Bus, SharedWork, startLegWorkflow } from '@capstan/service';
import { Store } from '@capstan/store';
import { Injectable } from '@nestjs/common';
import { Client } from '@temporalio/client';

const PRODUCER_TIMEOUT_MS = 1000;

@Injectable()
export class LegStarter {
  readonly #workflowStarts = new SharedWork<boolean>();

  constructor(
    private readonly store: Store,
    private readonly bus: Bus,
    private readonly temporal: Client,
  ) {}

  /**
   * Asks a producer to begin a committed leg and start its workflow, and starts that from here if
   * none does. Nobody waits for it: starting twice is harmless, and the periodic pass mends a miss.
   */
  start(leg: Leg): void {
    void this.#start(leg);
  }

  /** For a job that may just have got its next leg. */
  async startIfUnattended(jobId: string): Promise<void> {
    const running = await this.store.legs.running(jobId);
    if (running?.unattended) this.start(running.leg);
  }

  async #start(leg: Leg): Promise<void> {
    if (await this.bus.request(START_LEG, leg, PRODUCER_TIMEOUT_MS).catch(() => false)) return;
    await this.#workflowStarts.join(`${leg.turnId}/${leg.number}`, () =>
      startLegWorkflow(this.temporal, leg),
    );
  }
}
