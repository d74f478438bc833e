export { buildPrompt } from './build-prompt.ts';
export { estimateUsage, mostInputTokens } from './count/count-tokens.ts';
export { contextUse, roomFor, whyMessageCannotFit } from './first-request.ts';
export { fitPrompt, type Fitting, type Room } from './fit/fit-prompt.ts';
export { afterOverflow } from './fit/overflow.ts';
export { FAILURE_CODES } from './history/history.ts';
export { historyBytes, historyOf } from './history/recent-history.ts';
export { toolMessage } from './history/tool-message.ts';
