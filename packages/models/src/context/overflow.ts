import type { ModelRequest } from '@capstan/contracts';
import type { Overflow } from '../failures/model-error.ts';
import { mostInputTokens } from './count-tokens.ts';

/** The window to try after `request` overflowed. A prompt that is fitted to it comes out smaller. */
export function windowAfterOverflow(request: ModelRequest, overflow: Overflow): number {
  return overflow.window ?? Math.floor(mostInputTokens(request) / 4);
}
