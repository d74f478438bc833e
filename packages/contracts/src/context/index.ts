export * from './context-use.ts';
export * from './history.ts';
