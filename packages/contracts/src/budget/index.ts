export * from './budget.ts';
export * from './describe-amount.ts';
export * from './shortfall.ts';
export * from './spend-caps.ts';
