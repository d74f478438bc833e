export type { QueryProblem } from './engine.ts';
export * from './queries.ts';
export { DataTools } from './tools/data-tools.ts';
export { checkSavedQuery } from './tools/saved-query.ts';
