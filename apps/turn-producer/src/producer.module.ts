import { Module } from '@nestjs/common';
import { LegRunner } from './legs/leg-runner.ts';
import { LegsController } from './legs/legs.controller.ts';
import { ConnectionTestsController } from './providers/connection-tests.controller.ts';
import { TurnsWorker } from './temporal/turns-worker.ts';

@Module({
  controllers: [LegsController, ConnectionTestsController],
  providers: [LegRunner, TurnsWorker],
})
export class ProducerModule {}
