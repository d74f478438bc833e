import {
  NO_TOOLS,
  type ContextUse,
  type History,
  type ToolListing,
  type TurnCommand,
} from '@capstan/contracts';
import { chooseModel, type ModelChoice } from '../budget/choose-model.ts';
import { buildPrompt } from './build-prompt.ts';
import { sizeOfContent } from './count/count-tokens.ts';
import { fitPrompt, fixedContent, type Room } from './fit/fit-prompt.ts';
import { layOut } from './fit/layout.ts';

// What can be told of a turn's first request before the turn runs.

type Asked = Omit<TurnCommand, 'parentTurnId'>;

export function roomFor({ model, parameters, historyTokens }: ModelChoice): Room {
  return { window: model.contextWindow, outputTokens: parameters.maxOutputTokens, historyTokens };
}

/** Why a message does not fit its model's window even without history and tools, if it does not. */
export function whyMessageCannotFit(asked: Asked): string | undefined {
  const room = roomFor(chooseModel(asked, { stage: 'direct' }));
  if (room.window === undefined) return undefined;
  const fitting = fitPrompt(buildPrompt(asked, { turns: [] }, NO_TOOLS), room);
  return fitting.outcome === 'too_large' ? fitting.reason : undefined;
}

/** What a thread has put into its context so far. */
export interface Filling {
  history: History;
  listing?: ToolListing;
  learntWindow?: number;
}

export function contextUse(asked: Asked, { history, listing, learntWindow }: Filling): ContextUse {
  const room = roomFor(chooseModel(asked, { stage: 'direct' }));
  const prompt = buildPrompt(asked, history, listing ?? NO_TOOLS);
  const fitting = fitPrompt(prompt, { ...room, learntWindow });
  if (fitting.outcome === 'fits') return fitting.use;

  const tokens = sizeOfContent(fixedContent(prompt));
  const { window = Infinity, outputTokens } = room;
  const { input } = layOut(window, outputTokens, { size: tokens, likely: tokens });
  return { tokens, capacity: input, compactedTurns: 0 };
}
