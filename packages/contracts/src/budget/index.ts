export * from './budget.ts';
export * from './cap-problems.ts';
export * from './describe-amount.ts';
export * from './shortfall.ts';
export * from './spend-caps.ts';
export * from './spend-report.ts';
export * from './turn-cost.ts';
