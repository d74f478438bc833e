import { clip, stepLink, type Plan } from '@capstan/contracts';
import { shareOut } from '../excerpts.ts';
import { outputOf, traceOf, type StepResult } from '../running/step-result.ts';

const REPORT_CHARACTERS = 24_000;
const LINE_CHARACTERS = 300;

export function previewOf({ steps }: Plan): string {
  return steps
    .map(({ id, goal }, index) => `${index + 1}. ${stepLink(id)} ${oneLine(goal)}`)
    .join('\n');
}

/** The answer as it is written without a model. Empty if no step found anything. */
export function reportOfSteps(results: StepResult[]): string {
  const fruitful = results.filter((result) => /\S/.test(outputOf(result)));
  if (fruitful.length === 0) return '';
  const outputs = shareOut(
    fruitful.flatMap((result) => [traceOf(result), result.text]),
    REPORT_CHARACTERS,
  );
  const sections = fruitful.map((result, index) => {
    const [trace, text] = outputs.slice(2 * index);
    // Tools' results are indented, so that Markdown shows them as they are.
    const shown = [trace && trace.replaceAll(/^/gm, '    '), text].filter(Boolean).join('\n\n');
    return `${titleOf(result)}${result.status === 'failed' ? ' (not accepted)' : ''}\n\n${shown}`;
  });
  return ['No model wrote an answer, so this is what the steps found.', ...sections].join('\n\n');
}

export function describeMissing(missing: StepResult[]): string {
  const lines = missing.map((result) => {
    // The limit itself is stated once, after this list.
    const reason = result.shortfall ? 'It was stopped by the limit.' : (result.reason ?? '');
    return `- ${titleOf(result)} — ${oneLine(reason)}`;
  });
  return `These steps did not finish:\n\n${lines.join('\n')}`;
}

function titleOf({ step: { id, goal, item, parent } }: StepResult): string {
  return `${stepLink(id, parent)} ${oneLine(item ?? goal)}`;
}

function oneLine(text: string): string {
  return clip(text.replaceAll(/\s+/g, ' ').trim(), LINE_CHARACTERS);
}
