import { Module } from '@nestjs/common';
import { IsolationModule } from './isolation/isolation.module.ts';
import { RunsModule } from './runs/runs.module.ts';

@Module({ imports: [IsolationModule, RunsModule] })
export class SandboxModule {}
