import { runNatsService } from '@capstan/service';
import { StepWorkerModule } from './step-worker.module.ts';

await runNatsService('step-worker', StepWorkerModule);
