import { Module } from '@nestjs/common';
import { TurnsModule } from '../turns/turns.module.ts';
import { FiringsController } from './firings.controller.ts';
import { NotesController } from './notes.controller.ts';
import { RunCloser } from './run-closer.ts';
import { RunPatrol } from './run-patrol.ts';
import { RunStarter } from './run-starter.ts';
import { RunsController } from './runs.controller.ts';

@Module({
  imports: [TurnsModule],
  controllers: [FiringsController, NotesController, RunsController],
  providers: [RunCloser, RunPatrol, RunStarter],
})
export class RunsModule {}
