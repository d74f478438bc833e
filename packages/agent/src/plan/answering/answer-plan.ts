import { stepName, type Notice } from '@capstan/contracts';
import type { Ending, OpenTurn } from '@capstan/journal';
import { hasText } from '../../answer/respond.ts';
import { conclude } from '../../conclude.ts';
import { limitOf } from '../../loop/limit.ts';
import type { Setting } from '../planning/setting.ts';
import { isUnfinished } from '../running/step-result.ts';
import type { Findings } from './prompts.ts';
import { describeMissing, reportOfResults } from './reports.ts';
import { synthesize } from './synthesize.ts';

/** Ends a planned turn as a direct one would end, and adds what its steps found or left undone. */
export async function answerPlan(
  turn: OpenTurn,
  setting: Setting,
  findings: Findings,
): Promise<Ending> {
  const { journal } = turn;
  const { results } = findings;
  const answer = await synthesize(turn, setting, findings);
  const shortfall =
    results.find((result) => result.shortfall)?.shortfall ?? answer.response.shortfall;
  const ending = await conclude(journal, {
    ...answer,
    findings: [],
    limit: shortfall && limitOf(shortfall),
  });

  const isAnswered = hasText(answer.response);
  const missing = results.filter(isUnfinished);
  const report = isAnswered ? '' : reportOfResults(results);
  if (ending.status === 'failed' && isAnswered) return ending;
  if (missing.length === 0 && !report) return ending;

  const unfinished: Notice = {
    code: 'steps_unfinished',
    text: `${missing.length} of ${results.length} steps did not finish: ${missing.map(({ step }) => stepName(step)).join(', ')}.`,
  };
  if (missing.length > 0 && 'reason' in ending) journal.notice('unfinished', unfinished);
  // A structured answer stays JSON.
  const listed = missing.length > 0 && !answer.reading && describeMissing(missing);
  return {
    status: 'partial',
    reason: 'reason' in ending ? ending.reason : unfinished,
    closingWords: [report, listed, 'closingWords' in ending && ending.closingWords]
      .filter(Boolean)
      .join('\n\n'),
    value: 'value' in ending ? ending.value : undefined,
  };
}
