import type { ModelRequest } from '@capstan/contracts';
import type { Overflow } from '../../failures/model-error.ts';
import { likelyInputTokens, sizeOfContent } from '../count/count-tokens.ts';
import { layOut, windowFor, type Fixed } from './layout.ts';

/**
 * How much of what can be compacted is kept after each overflow in a row. The first guess is mild,
 * since the window that works is remembered. All four together keep less than a two-hundredth.
 */
const KEPT_SHARES = [1 / 2, 1 / 3, 1 / 4, 1 / 10];

/** Hardly any model has less, so a guess goes lower only once this has failed. */
const SMALL_WINDOW = 2048;

const STEP = 0.7;

/**
 * The window to try after `request` overflowed, which was the call's overflow number `overflows`.
 * A prompt that is fitted to it comes out smaller, or is refused as too large.
 */
export function windowAfterOverflow(
  request: ModelRequest,
  overflow: Overflow,
  overflows = 1,
): number {
  const input = sizeOfContent(request);
  const output = request.parameters.maxOutputTokens;
  const fixed = fixedPartOf(request);
  const isSmaller = (window: number): boolean => {
    const { utmost, leastOutput } = layOut(window, output, fixed);
    return utmost < 0 || fixed.size + utmost + leastOutput < input + output;
  };

  // A provider that counts more than we do has a window that is smaller by our count.
  const scale = Math.min(input / (overflow.inputTokens ?? input), 1);
  const stated = Math.floor((overflow.window ?? 0) * scale);
  if (stated > 0 && isSmaller(stated)) return stated;

  const share = KEPT_SHARES[overflows - 1] ?? 0;
  const guess = windowFor(fixed.size + (input - fixed.size) * share, output);
  const isFirstGuess = overflows === 1 && input + output > SMALL_WINDOW;
  let window = Math.min(Math.max(guess, isFirstGuess ? SMALL_WINDOW : 1), stated || Infinity);
  while (!isSmaller(window)) window = Math.floor(window * STEP);
  return window;
}

function fixedPartOf(request: ModelRequest): Fixed {
  const asked = request.messages.findLast(({ role }) => role === 'user');
  const messages = request.messages.filter(
    (message) => message.role === 'system' || message === asked,
  );
  const content = { ...request, messages };
  return { size: sizeOfContent(content), likely: likelyInputTokens(content) };
}
