export * from './cadence.ts';
export * from './run.ts';
export * from './schedule.ts';
