import { START_LEG, type Leg } from '@capstan/contracts';
import { Controller } from '@nestjs/common';
import { MessagePattern, Payload } from '@nestjs/microservices';
import { LegRunner } from './leg-runner.ts';
import { TurnsWorker } from './turns-worker.ts';

@Controller()
export class LegsController {
  constructor(
    private readonly runner: LegRunner,
    private readonly worker: TurnsWorker,
  ) {}

  /** The work begins at once, and the workflow's activity joins it. Tells whether that exists. */
  @MessagePattern(START_LEG.subject)
  start(@Payload({ schema: START_LEG.payload }) leg: Leg): Promise<boolean> {
    void this.runner.attend(leg);
    return this.worker.startWorkflow(leg);
  }
}
