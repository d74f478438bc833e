import { Module } from '@nestjs/common';
import { Attendant } from './attendant.ts';
import { ProgramPorts } from './program-ports.ts';
import { TemporalWorker } from './temporal-worker.ts';

const providers = [Attendant, ProgramPorts, TemporalWorker];

@Module({ providers, exports: providers })
export class WorkerModule {}
