import type { ModelRequest, Prompt } from '@capstan/contracts';
import type { Overflow } from '../../failures/model-error.ts';
import { sizeOfContent } from '../count/count-tokens.ts';
import { fitPrompt, fixedContent, type Room } from './fit-prompt.ts';
import { windowFor } from './layout.ts';
import { whyOverflowed } from './wording.ts';

/**
 * The retries of one call. Each believes the provider's figures or not, keeps a share of what can be
 * compacted, and stays above a window that has not failed yet. The first are mild, since the window
 * that works is remembered. The last keeps nothing, so no thread is too long to get through.
 */
const RETRIES = [
  { believes: true, keeps: 1 / 2, least: 2048 },
  { believes: true, keeps: 1 / 3, least: 1024 },
  { believes: false, keeps: 1 / 4, least: 1024 },
  { believes: false, keeps: 0, least: 1024 },
];

/** Below this there is no room for an answer worth having. */
const LEAST_WINDOW = 512;

/** A provider that claims to count over four times what we do is speaking of something else. */
const LEAST_SCALE = 1 / 4;

/** A request that a provider found too large, and what it was made from. */
export interface Overflowed {
  prompt: Prompt;
  room: Room;
  request: ModelRequest;
  overflow: Overflow;
  /** How often this call has overflowed, this time included. */
  count: number;
}

/** A `learntWindow` that makes the request smaller, or why no smaller request would help. */
export function afterOverflow(failed: Overflowed): { window: number } | { tooLarge: string } {
  const window = candidates(failed).find((candidate) => isProgress(failed, candidate));
  return window ? { window } : { tooLarge: whyOverflowed(failed.overflow.window) };
}

function candidates({ prompt, room, request, overflow, count }: Overflowed): number[] {
  const input = sizeOfContent(request);
  const total = input + request.parameters.maxOutputTokens;
  const fixed = sizeOfContent(fixedContent(prompt));
  // A provider that counts more than we do has a window that is smaller by our count.
  const scale = Math.min(Math.max(input / (overflow.inputTokens ?? input), LEAST_SCALE), 1);
  const stated = overflow.window ? Math.floor(overflow.window * scale) : Infinity;

  return RETRIES.slice(count - 1)
    .flatMap(({ believes, keeps, least }) => {
      const guess = windowFor(fixed + (input - fixed) * keeps, room.outputTokens);
      const cautious = Math.min(Math.max(guess, total > least ? least : 0), stated);
      return believes && stated < Infinity ? [stated, cautious] : [cautious];
    })
    .map((window) => Math.max(window, LEAST_WINDOW));
}

function isProgress({ prompt, room, request, overflow }: Overflowed, window: number): boolean {
  const fitting = fitPrompt(prompt, { ...room, learntWindow: window });
  if (fitting.outcome !== 'fits') return false;
  const saved = sizeOfContent(request) - sizeOfContent(fitting.content);
  if (saved !== 0) return saved > 0;
  // Some providers count the ceiling too, but a lower one cannot help an input that is itself too large.
  const isInputAtFault = (overflow.inputTokens ?? 0) >= (overflow.window ?? Infinity);
  return !isInputAtFault && fitting.outputTokens < request.parameters.maxOutputTokens;
}
