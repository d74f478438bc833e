import {
  describeAmount,
  NOT_SHOWN_AGAIN,
  type ModelFailure,
  type ModelReply,
  type Notice,
} from '@capstan/contracts';
import { failure, reportOf, type Ending, type Journal } from '@capstan/journal';
import { FAILURE_CODES } from '@capstan/models';
import { hasText, type Response } from './answer/respond.ts';
import { describeLimit, limitOf, type Limit } from './loop/limit.ts';
import { resultsOf } from './loop/progress.ts';
import type { LoopOutcome } from './loop/tool-loop.ts';

const EMPTY_ANSWER = failure('empty_answer', 'The model gave an empty answer.');

const CUT_SHORT: Record<Exclude<ModelReply['finish'], 'stop'>, Notice> = {
  length: {
    code: 'answer_cut',
    text: 'The model reached its output limit before it had answered in full.',
  },
  filtered: {
    code: 'answer_filtered',
    text: "The provider's content filter cut the answer short.",
  },
};

/** Decides how a turn ends, from how its loop did. */
export async function conclude(journal: Journal, outcome: LoopOutcome): Promise<Ending> {
  const { limit } = outcome;
  if (!limit) return unlimitedEnding(outcome);
  const flaw = flawOf(outcome);
  if (flaw && hasText(outcome.response)) journal.notice('flaw', flaw);
  const obstacle = obstacleTo(outcome.response, limit);
  if (obstacle) journal.notice('obstacle', obstacle);
  return limitedEnding(
    outcome,
    limit,
    'shortfall' in limit ? await costReport(journal) : undefined,
  );
}

function unlimitedEnding(outcome: LoopOutcome): Ending {
  const { response, reading } = outcome;
  const { last } = response;
  if ('failure' in last) return failedBy(last.failure);
  if ('tooLarge' in last) return failure('too_large', last.tooLarge);
  const reason = flawOf(outcome);
  if (reason) return { status: hasText(response) && !reading ? 'partial' : 'failed', reason };
  return hasText(response) ? { status: 'completed', value: valueOf(outcome) } : EMPTY_ANSWER;
}

/** A program may read nothing but the text, so that states a shortfall, unless it has to be JSON. */
function limitedEnding(outcome: LoopOutcome, limit: Limit, cost?: string): Ending {
  const { response, reading, findings } = outcome;
  const stated = describeLimit(limit);
  const isInText = cost !== undefined && !reading;
  const report = findings.length > 0 && !hasText(response) && reportOf(resultsOf(findings));
  return {
    status: 'partial',
    reason: { code: limit.code, text: [!isInText && stated, cost].filter(Boolean).join(' ') },
    closingWords: [report, isInText && stated].filter(Boolean).join('\n\n'),
    value: valueOf(outcome),
  };
}

/** What is wrong with the answer that the model gave. */
export function flawOf({ response: { last }, reading }: LoopOutcome): Notice | undefined {
  if (reading && 'complaint' in reading) {
    return {
      code: 'malformed_answer',
      text: `The answer does not meet the schema: ${reading.complaint}.`,
    };
  }
  return 'reply' in last && last.reply.finish !== 'stop' ? CUT_SHORT[last.reply.finish] : undefined;
}

/** What kept the model from answering, besides the limit that ended the work. */
function obstacleTo({ last, shortfall }: Response, limit: Limit): Notice | undefined {
  if ('failure' in last) {
    return { code: FAILURE_CODES[last.failure.kind], text: last.failure.message };
  }
  if ('tooLarge' in last) return { code: 'too_large', text: last.tooLarge };
  const other = shortfall && limitOf(shortfall);
  return other && other.code !== limit.code
    ? { code: other.code, text: describeLimit(other) }
    : undefined;
}

function valueOf({ reading }: LoopOutcome): unknown {
  return reading && 'value' in reading ? reading.value : undefined;
}

function failedBy({ kind, message }: ModelFailure): Ending {
  return failure(
    FAILURE_CODES[kind],
    kind === 'rejected' ? `${message}\n${NOT_SHOWN_AGAIN}` : message,
  );
}

async function costReport(journal: Journal): Promise<string> {
  const { usd, tokens, calls } = await journal.spend();
  if (calls === 0) return 'The turn spent nothing.';
  const price = usd > 0 ? `${describeAmount(usd, 'usd')} and ` : '';
  return `In all, the turn spent ${price}${describeAmount(tokens, 'tokens')} on ${describeAmount(calls, 'calls')}.`;
}
