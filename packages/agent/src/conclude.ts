import { excerpt, type ModelFailure, type ModelReply, type Notice } from '@capstan/contracts';
import { failure, type Ending } from '@capstan/journal';
import { FAILURE_CODES } from '@capstan/models';
import type { Finding } from './loop/progress.ts';
import type { Limit } from './loop/prompts.ts';
import type { LoopOutcome } from './loop/tool-loop.ts';

const REPORTED_FINDINGS = 10;
const REPORTED_CHARACTERS = 300;

const LEFT_OUT =
  'The model will not be shown this message again. If the chat has grown too long for it, start a new one.';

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

export interface Conclusion {
  ending: Ending;
  /** What to tell the person when the model would not. */
  report?: string;
}

/** Decides how a turn ends, from how its loop did. */
export function conclude({ last, findings, limit }: LoopOutcome, maxActions: number): Conclusion {
  const answered = 'reply' in last && /\S/.test(last.reply.message.text);
  if (limit) {
    const ending: Ending = { status: 'partial', reason: limitNotice(limit, maxActions) };
    return answered ? { ending } : { ending, report: reportOf(findings) };
  }
  if ('failure' in last) return { ending: failedBy(last.failure) };
  if ('shortfall' in last) return { ending: EMPTY_ANSWER };
  const { finish } = last.reply;
  if (finish === 'stop') return { ending: answered ? { status: 'completed' } : EMPTY_ANSWER };
  return { ending: { status: answered ? 'partial' : 'failed', reason: CUT_SHORT[finish] } };
}

function failedBy({ kind, message }: ModelFailure): Ending {
  return failure(FAILURE_CODES[kind], kind === 'rejected' ? `${message}\n${LEFT_OUT}` : message);
}

function limitNotice(code: Limit, maxActions: number): Notice {
  const text =
    code === 'action_limit'
      ? `The agent stopped at its limit of ${maxActions} tool calls.`
      : 'The agent stopped because its tool calls were bringing nothing new.';
  return { code, text };
}

function reportOf(findings: Finding[]): string {
  const lines = findings
    .filter(({ outcome }) => outcome.status === 'done')
    .map(({ call, outcome }) => `${call.name}: ${excerpt(outcome.text, REPORTED_CHARACTERS)}`);
  const newest = [...new Set(lines)].slice(-REPORTED_FINDINGS);
  if (newest.length === 0) return '\n\nI had to stop before any tool call had succeeded.';
  // Indented, so that Markdown shows the results as they are.
  const results = newest.join('\n').replaceAll(/^/gm, '    ');
  return `\n\nI had to stop before I could answer. These were the latest results:\n\n${results}`;
}
