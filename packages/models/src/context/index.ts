export { buildPrompt } from './build-prompt.ts';
export { estimateUsage, mostInputTokens } from './count/count-tokens.ts';
export { fitPrompt, type Fitting, type Room } from './fit/fit-prompt.ts';
export { windowAfterOverflow } from './fit/overflow.ts';
export { FAILURE_CODES } from './history/history.ts';
export { historyBytes, historyOf } from './history/recent-history.ts';
export { toolMessage } from './history/tool-message.ts';
