import { Module } from '@nestjs/common';
import { LegRunner } from './legs/leg-runner.ts';
import { LegsController } from './legs/legs.controller.ts';
import { TurnProgram } from './legs/turn-program.ts';
import { ConnectionTestsController } from './providers/connection-tests.controller.ts';
import { TurnsWorker } from './temporal/turns-worker.ts';

@Module({
  controllers: [LegsController, ConnectionTestsController],
  providers: [LegRunner, TurnProgram, TurnsWorker],
})
export class ProducerModule {}
