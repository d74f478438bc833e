export { Attendant } from './attendant.ts';
export { ProgramPorts } from './program-ports.ts';
export { TemporalWorker } from './temporal-worker.ts';
export { watch } from './watch.ts';
export { WorkerModule } from './worker.module.ts';
export type { TryWorkflow } from './workflows/workflows.ts';
