import type { ContextUse, ModelMessage, Notice, Prompt } from '@capstan/contracts';
import {
  likelyInputTokens,
  sizeOf,
  sizeOfContent,
  sum,
  surchargeOn,
  type Content,
} from '../count/count-tokens.ts';
import { fitHistory } from './fit-history.ts';
import { fitTurn, splitTurn } from './fit-turn.ts';
import { layOut } from './layout.ts';
import { historyNotice, RESULTS_CUT, whyRoundTooLarge, whyTooLarge } from './wording.ts';

/** What history and a turn's rounds may take together in a window that is not known. */
export const ASSUMED_ROOM = 100_000;

/** A turn's own rounds push history out, down to this share of the room. */
const HISTORY_SHARE = 0.25;

/** A learnt window is widened in these steps, until it takes what cannot be cut. */
const STRETCH = 1.25;

export interface Room {
  /** The model's window. Absent if it is not known. */
  window?: number;
  /** A smaller window that worked after an overflow. It may be too small, so it refuses nothing. */
  learntWindow?: number;
  /** The output ceiling that is wanted. */
  outputTokens: number;
  /** The most that history may take, by `mostInputTokens`, for the turn's budget to afford it. */
  historyTokens?: number;
  /** The most that the whole input may take, by the same count. The least that can be sent may be more. */
  inputTokens?: number;
}

export type Fitting =
  | {
      outcome: 'fits';
      content: Content;
      /** The ceiling that the window leaves room for, at most the one that was wanted. */
      outputTokens: number;
      /** What the person should be told. Each code is shown once in a turn. */
      notices: Notice[];
      use: ContextUse;
    }
  | { outcome: 'too_large'; reason: string };

/** Makes a request of a prompt. The same prompt and room always give the same request. */
export function fitPrompt(prompt: Prompt, { learntWindow = Infinity, ...room }: Room): Fitting {
  const limit = room.window ?? Infinity;
  for (let window = learntWindow; window < limit; window = Math.ceil(window * STRETCH)) {
    const fitting = fitToWindow(prompt, { ...room, window });
    if (fitting.outcome === 'fits') return fitting;
  }
  return fitToWindow(prompt, room);
}

function fitToWindow(prompt: Prompt, room: Room): Fitting {
  const { history, messages } = prompt;
  const contentOf = (rest: ModelMessage[]): Content => contentWith(prompt, rest);
  const turn = splitTurn(messages);
  const standing = sizeOfContent(contentOf([]));
  const asked = sizeOf(turn.request);
  const fixed = { size: standing + asked, likely: likelyInputTokens(contentOf(turn.request)) };

  const { window = Infinity } = room;
  const layout = layOut(window, room.outputTokens, fixed);
  if (layout.utmost < 0) {
    const likely = likelyInputTokens(contentOf([]));
    const reason = whyTooLarge(
      { standing: likely, request: fixed.likely - likely },
      { tools: prompt.tools.length, window, room: layout.usable - layout.leastOutput },
    );
    return { outcome: 'too_large', reason };
  }

  const assumed = room.window === undefined ? ASSUMED_ROOM : Infinity;
  const everything = contentOf([...history.turns.flatMap((one) => one.messages), ...messages]);
  const affordable = (room.inputTokens ?? Infinity) - surchargeOn(everything) - standing;
  const free = Math.max(Math.min(layout.free, assumed, affordable - asked), 0);
  const historyLimit = room.historyTokens ?? Infinity;

  const historySize = sum(history.turns.map((earlier) => sizeOf(earlier.messages)));
  const roundsRoom = free - Math.min(historySize, historyLimit, free * HISTORY_SHARE);
  const areResultsCut = sizeOf(messages) - asked > roundsRoom;
  const current = areResultsCut ? fitTurn(turn, roundsRoom) : messages;
  const roundsSize = sizeOf(current) - asked;
  if (roundsSize > layout.utmost) {
    return { outcome: 'too_large', reason: whyRoundTooLarge(contentOf(current), window) };
  }

  const capacity = Math.min(layout.input - standing, assumed);
  // Once a turn's rounds are being cut, their size goes up and down. History must not follow it.
  const historyRoom = Math.min(
    free - Math.max(roundsSize, areResultsCut ? roundsRoom : 0),
    historyLimit,
  );
  const earlier = fitHistory(
    history,
    Math.max(historyRoom, 0),
    Math.min(capacity, roundedDown(Math.min(historyLimit, affordable))),
  );

  const size = fixed.size + roundsSize + sizeOf(earlier.messages);
  return {
    outcome: 'fits',
    content: contentOf([...earlier.messages, ...current]),
    outputTokens: Math.min(room.outputTokens, Math.max(layout.usable - size, layout.leastOutput)),
    notices: [
      ...(earlier.dropped > 0 || earlier.isCut ? [historyNotice(earlier.dropped)] : []),
      ...(areResultsCut ? [RESULTS_CUT] : []),
    ],
    use: {
      tokens: size,
      capacity: room.window === undefined ? null : standing + Math.min(capacity, historyLimit),
      compactedTurns: earlier.dropped,
    },
  };
}

/** The part of a prompt that is never cut. */
export function fixedContent(prompt: Prompt): Content {
  return contentWith(prompt, splitTurn(prompt.messages).request);
}

function contentWith({ system, tools, answerSchema }: Prompt, rest: ModelMessage[]): Content {
  const opening: ModelMessage[] = system ? [{ role: 'system', text: system }] : [];
  return { tools, ...(answerSchema && { answerSchema }), messages: [...opening, ...rest] };
}

/** What a budget affords changes with every call. In coarse steps, it seldom moves the chunks. */
function roundedDown(tokens: number): number {
  return tokens < 1 ? 0 : 2 ** (Math.floor(Math.log2(tokens) * 2) / 2);
}
