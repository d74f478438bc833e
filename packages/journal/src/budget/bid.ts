import {
  ECONOMY_SHARE,
  WORK_SHARE,
  type ModelRequest,
  type Shortfall,
  type Stage,
} from '@capstan/contracts';
import { highestRates, mostInputTokens, type ModelChoice } from '@capstan/models';
import type { Bid } from '@capstan/store';

/** `work` leaves a share of the turn's budget and time, which its `answer` may use up. */
export type Purpose = 'work' | 'answer';

// A step's last word is still work to its turn.
const ANSWERING_STAGES = new Set<Stage>(['direct', 'synthesizer']);

// Output ceilings, in tokens.
const AMPLE = 4096;
const WHOLE_ANSWER = 1024;
const FLOOR = 256;

/** An answer holds out for room to be whole, until its input has been `trimmed` to make that room. */
export function bidFor(
  request: ModelRequest,
  { model, mayEconomize }: ModelChoice,
  { purpose, stage }: { purpose: Purpose; stage: Stage },
  trimmed: boolean,
): Bid {
  const inputTokens = mostInputTokens(request);
  const rates = highestRates(model, inputTokens);
  const ceiling = request.parameters.maxOutputTokens;
  const isWork = purpose === 'work';
  return {
    inputTokens,
    inputRate: rates.input,
    outputRate: rates.output,
    ceiling,
    ample: AMPLE,
    floor: Math.min(ceiling, isWork || trimmed ? FLOOR : WHOLE_ANSWER),
    share: !isWork && ANSWERING_STAGES.has(stage) ? 1 : WORK_SHARE,
    guarded: isWork,
    economyShare: ECONOMY_SHARE,
    mayEconomize,
  };
}

/** The input that an answer can afford beside its output, which gets up to half of what is left. */
export function affordableInput(bid: Bid, { unit, available }: Shortfall): number {
  const { input, output } = tokenCosts(bid, unit);
  const [least, most] = [Math.min(bid.ceiling, FLOOR), Math.min(bid.ceiling, WHOLE_ANSWER)];
  const forOutput = Math.max(least * output, Math.min(most * output, available / 2));
  return input === 0 ? bid.inputTokens : Math.max(0, Math.floor((available - forOutput) / input));
}

/** What the bid needs in order to go ahead with room to spare. */
export function ampleCost(bid: Bid, unit: Shortfall['unit']): number {
  const { input, output } = tokenCosts(bid, unit);
  return bid.inputTokens * input + Math.min(bid.ceiling, bid.ample) * output;
}

function tokenCosts(bid: Bid, unit: Shortfall['unit']): { input: number; output: number } {
  return unit === 'usd'
    ? { input: bid.inputRate / 1e6, output: bid.outputRate / 1e6 }
    : { input: 1, output: 1 };
}
