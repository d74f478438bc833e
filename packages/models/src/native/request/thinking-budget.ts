import type { ReasoningLevel } from '@capstan/contracts';

const BUDGETS = { low: 2048, medium: 8192, high: 24_576 };

// Thinking counts against the ceiling, and must leave room for an answer.
const MOST_OF_CEILING = 0.75;

/** In tokens, for models that take a figure and not a level. */
export function thinkingBudget(level: Exclude<ReasoningLevel, 'none'>, ceiling: number): number {
  return Math.min(BUDGETS[level], Math.floor(ceiling * MOST_OF_CEILING));
}
