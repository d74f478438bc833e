import { inLine, shareOut, stepLink, type PlanStep } from '@capstan/contracts';

const REPORT_CHARACTERS = 24_000;
const LINE_CHARACTERS = 300;

export interface StepReport {
  step: PlanStep;
  /** What its tool calls brought, where its own words cannot stand for that. */
  trace: string;
  text: string;
  isRejected: boolean;
}

/** A plan's answer as it is written without a model. Empty if no step found anything. */
export function reportOfSteps(reports: StepReport[]): string {
  const fruitful = reports.filter(({ trace, text }) => /\S/.test(trace + text));
  if (fruitful.length === 0) return '';
  const fitted = shareOut(
    fruitful.flatMap(({ trace, text }) => [trace, text]),
    REPORT_CHARACTERS,
  );
  const sections = fruitful.flatMap(({ step, isRejected }, index) => {
    const [trace, text] = fitted.slice(2 * index);
    // Tools' results are indented, so that Markdown shows them as they are.
    const indented = trace && trace.replaceAll(/^/gm, '    ');
    return [`${titleOf(step)}${isRejected ? ' (not accepted)' : ''}`, indented, text];
  });
  return ['No model wrote an answer, so this is what the steps found.', ...sections]
    .filter(Boolean)
    .join('\n\n');
}

/** Empty if there are none. */
export function listUnfinished(unfinished: { step: PlanStep; reason?: string }[]): string {
  const lines = unfinished.map(
    ({ step, reason }) => `- ${titleOf(step)}${reason ? ` — ${oneLine(reason)}` : ''}`,
  );
  return lines.length > 0 ? `These steps did not finish:\n\n${lines.join('\n')}` : '';
}

export function titleOf({ id, goal, item, parent }: PlanStep): string {
  return `${stepLink(id, parent)} ${oneLine(item ?? goal)}`;
}

function oneLine(text: string): string {
  return inLine(text, LINE_CHARACTERS);
}
