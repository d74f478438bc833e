export * from './plan-news.ts';
export * from './plan.ts';
export * from './read-trace.ts';
export * from './share-out.ts';
export * from './step-state.ts';
export * from './step-try.ts';
