import { setTimeout as sleep } from 'node:timers/promises';
import {
  envelop,
  STEPS_QUEUE,
  tryWorkflowId,
  unlessAborted,
  type StepTry,
  type TryEnd,
} from '@capstan/contracts';
import type { Tries } from '@capstan/journal';
import { LOGGER, within, type Logger } from '@capstan/service';
import { TemporalWorker, type TryWorkflow } from '@capstan/worker';
import { Inject, Injectable } from '@nestjs/common';

const START_AGAIN_MS = 250;
// A try that runs out of time still has to settle its call.
const WIND_UP_MS = 1000;
// A worker that dies or freezes with a workflow task holds the try up for this long.
const WORKFLOW_TASK_MS = 3000;

/** Runs each try as a workflow on the step workers. It outlives this process, whose successor joins it. */
@Injectable()
export class WorkflowTries implements Tries {
  constructor(
    private readonly worker: TemporalWorker,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  async run(stepTry: StepTry, signal: AbortSignal): Promise<TryEnd> {
    for (;;) {
      signal.throwIfAborted();
      if (Date.now() >= stepTry.until) return 'out_of_time';
      const leftMs = Math.ceil(stepTry.until + WIND_UP_MS - Date.now());
      // A call over the worker's connection cannot be aborted, so it is left to end with its workflow.
      const running = within(leftMs, this.#execute(stepTry, leftMs), undefined);
      const end = await unlessAborted(running, signal);
      if (end) return end;
      await unlessAborted(sleep(START_AGAIN_MS), signal);
    }
  }

  /** Undefined if Temporal is away or the workflow failed. A second one repeats no work. */
  async #execute(stepTry: StepTry, timeoutMs: number): Promise<TryEnd | undefined> {
    const workflowId = tryWorkflowId(stepTry);
    try {
      return await this.worker.client?.workflow.execute<TryWorkflow>('stepTry', {
        workflowId,
        workflowIdConflictPolicy: 'USE_EXISTING',
        // A try that parked goes on under the same id if its answer comes before the leg pauses.
        workflowIdReusePolicy: 'ALLOW_DUPLICATE',
        workflowExecutionTimeout: timeoutMs,
        workflowTaskTimeout: WORKFLOW_TASK_MS,
        taskQueue: STEPS_QUEUE,
        args: [envelop(stepTry), timeoutMs],
      });
    } catch (error) {
      this.logger.debug({ err: error, workflowId }, 'The workflow of a try gave no result');
      return undefined;
    }
  }
}
