export * from './config.ts';
export * from './query.ts';
