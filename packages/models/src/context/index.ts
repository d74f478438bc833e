export { estimateUsage, mostInputTokens } from './count-tokens.ts';
export { fitPrompt, type Fitting, type Room } from './fit-prompt.ts';
export { windowAfterOverflow } from './overflow.ts';
