export * from './config.ts';
export * from './datasets.ts';
export * from './procedures.ts';
export * from './query.ts';
