import type { TryOutcome } from '@capstan/contracts';
import { hasText } from '../../answer/respond.ts';
import { describeLimit } from '../../loop/limit.ts';
import { isSameRejection } from '../checking/same-rejection.ts';
import type { StepResult } from './step-result.ts';

const MAX_RETRIES = 3;

/** How a step ends, apart from what it found. */
export type Judgement = Pick<StepResult, 'status' | 'reason' | 'shortfall' | 'wasStopped'>;

/** How a step ends whose try leaves nothing to check, or nothing to check it with. */
export function withoutCheck(outcome: TryOutcome, rejections: string[]): Judgement | undefined {
  const { code, text, shortfall } = outcome.cutShort ?? {};
  if (code !== 'failed' && code !== 'out_of_budget') return undefined;
  const rejection = !hasText(outcome) && rejections.at(-1);
  const reason = sentences(text, rejection && `The try before was rejected: ${rejection}`);
  return { status: code === 'failed' ? 'failed' : 'stopped', reason, shortfall };
}

/** The verifier accepts an honest "unknown", so its word does not show that the work was finished. */
export function accepted({ cutShort }: TryOutcome, check: Judgement): Judgement {
  if (!cutShort) return check;
  const reason = sentences(cutShort.text, check.reason);
  return { ...check, reason, wasStopped: cutShort.code === 'over_share' };
}

/** How a rejected step ends, unless it should be tried again. */
export function afterRejection(
  { cutShort }: TryOutcome,
  rejection: string,
  earlier: string[],
): Judgement | undefined {
  if (cutShort?.code === 'over_share') return overShare(rejection);
  if (cutShort?.code === 'in_circles') return failed(sentences(cutShort.text, rejection));
  if (earlier.some((before) => isSameRejection(before, rejection)))
    return failed(`It was rejected again for the same reason: ${rejection}`);
  return earlier.length >= MAX_RETRIES
    ? failed(`It was rejected ${earlier.length + 1} times, last for this reason: ${rejection}`)
    : undefined;
}

export function overShare(rejection: string): Judgement {
  const stop = describeLimit({ code: 'over_share' });
  return { status: 'stopped', reason: `${stop} Its result was rejected: ${rejection}` };
}

function failed(reason: string): Judgement {
  return { status: 'failed', reason };
}

function sentences(...texts: (string | false | undefined)[]): string {
  return texts.filter(Boolean).join(' ');
}
