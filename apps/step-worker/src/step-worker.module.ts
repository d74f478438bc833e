import { WorkerModule } from '@capstan/worker';
import { Module } from '@nestjs/common';
import { StepsWorker } from './tries/steps-worker.ts';
import { TryRunner } from './tries/try-runner.ts';

@Module({ imports: [WorkerModule], providers: [StepsWorker, TryRunner] })
export class StepWorkerModule {}
