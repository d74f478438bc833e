export { turnBudget } from './budget/turn-budget.ts';
export * from './catalogue/index.ts';
export type { DispatchOptions, ModelDelta } from './chat/dispatching-chat-model.ts';
export { testConnection } from './connection/test-connection.ts';
export * from './context/index.ts';
export { dispatchModel } from './dispatch-model.ts';
export { ModelError } from './failures/model-error.ts';
export { retryDelayMs } from './failures/retry-delay.ts';
export { costOf, highestRates } from './spend/cost.ts';
