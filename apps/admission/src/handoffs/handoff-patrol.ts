import {
  envelop,
  HANDOFF_WORKFLOW,
  handoffsAreOn,
  handoffWorkflowId,
  HOP_RECORDED,
  TURNS_QUEUE,
  type HandoffId,
  type Settings,
} from '@capstan/contracts';
import { Bus, Chores, SETTINGS } from '@capstan/service';
import { Store } from '@capstan/store';
import { Inject, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { Client } from '@temporalio/client';

const PASS_MS = 200;
const IDLE_PASS_MS = 2000;
const HANDOFFS_PER_PASS = 200;
const START_TIMEOUT_MS = 5000;

/** The periodic pass that starts the workflow of each handoff for which something is due. */
@Injectable()
export class HandoffPatrol implements OnApplicationBootstrap {
  readonly #areOn: boolean;
  #nextLookAt = 0;
  #hopsHeardOf = 0;

  constructor(
    private readonly store: Store,
    private readonly chores: Chores,
    private readonly bus: Bus,
    private readonly temporal: Client,
    @Inject(SETTINGS) settings: Settings,
  ) {
    this.#areOn = handoffsAreOn(settings);
  }

  async onApplicationBootstrap(): Promise<void> {
    await this.bus.listen(HOP_RECORDED, () => {
      this.#hopsHeardOf++;
      this.#nextLookAt = 0;
    });
    this.chores.every(PASS_MS, 'look after the handoffs', () => this.#pass());
  }

  async #pass(): Promise<void> {
    if (performance.now() < this.#nextLookAt) return;
    const heard = this.#hopsHeardOf;
    const { due, anyOpen } = await this.store.handoffs.survey(this.#areOn, HANDOFFS_PER_PASS);
    if (!anyOpen && heard === this.#hopsHeardOf) {
      // Switched off, it looks only until what was left over has been closed.
      this.#nextLookAt = this.#areOn ? performance.now() + IDLE_PASS_MS : Infinity;
    }
    // A start that fails, as while Temporal is away, is due again at the next pass.
    await Promise.allSettled(due.map((askingTurnId) => this.#start({ askingTurnId })));
  }

  #start(handoff: HandoffId): Promise<unknown> {
    return this.temporal.withDeadline(Date.now() + START_TIMEOUT_MS, () =>
      this.temporal.workflow.start(HANDOFF_WORKFLOW, {
        workflowId: handoffWorkflowId(handoff),
        workflowIdConflictPolicy: 'USE_EXISTING',
        taskQueue: TURNS_QUEUE,
        args: [envelop(handoff)],
      }),
    );
  }
}
