export * from './cadence.ts';
export * from './describe-cadence.ts';
export * from './describe-schedule.ts';
export * from './firing.ts';
export * from './run.ts';
export * from './schedule.ts';
export * from './proposed-timing.ts';
