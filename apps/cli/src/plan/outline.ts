import {
  planStepSchema,
  wavesOf,
  type Plan,
  type PlanRemark,
  type PlanStep,
} from '@capstan/contracts';
import { printable } from '../terminal/printable.ts';

/** What `capstan plan --json` prints. */
export interface Outline extends Plan {
  /** The steps' ids. Those of one wave can run at once. */
  waves: string[][];
  width: number;
  depth: number;
  sentBack: boolean;
  repaired: boolean;
  cut: boolean;
  fallback: boolean;
}

export function outlineOf({ steps, remarks }: Plan): Outline {
  const waves = wavesOf(steps).map((wave) => wave.map(({ id }) => id));
  const has = (code: PlanRemark['code']): boolean => remarks.some((one) => one.code === code);
  return {
    width: Math.max(...waves.map((wave) => wave.length)),
    depth: waves.length,
    sentBack: has('sent_back'),
    repaired: has('repaired'),
    cut: has('cut'),
    fallback: has('fallback'),
    waves,
    // A transcript's steps also have the state of a run, which a preview never had.
    steps: steps.map((step) => planStepSchema.parse(step)),
    remarks,
  };
}

export function describeOutline(outline: Outline): string {
  const { steps, width, depth, repaired, cut, fallback, remarks } = outline;
  const blocks = wavesOf(steps).map((wave, index) => [
    `Wave ${index + 1}`,
    ...wave.flatMap(describeStep),
  ]);
  const figures = [
    `Steps: ${steps.length}. Width: ${width}. Depth: ${depth}.`,
    `Repaired: ${yesOrNo(repaired)}. Cut: ${yesOrNo(cut)}. Fallback: ${yesOrNo(fallback)}.`,
    ...remarks.map(({ text }) => `- ${inLine(text)}`),
  ];
  return printable([...blocks, figures].map((lines) => lines.join('\n')).join('\n\n'));
}

function describeStep(step: PlanStep): string[] {
  const { id, kind, goal, successCriteria, dependsOn, mapOver, mapReason, requiredAction } = step;
  const facts = {
    Goal: goal,
    'Done when': successCriteria,
    After: dependsOn.join(', '),
    'For each item of': mapOver && [mapOver, mapReason].filter(Boolean).join('. '),
    'Must call': requiredAction,
  };
  return [
    `  ${id} (${kind}${step.optional ? ', optional' : ''})`,
    ...Object.entries(facts).flatMap(([label, text]) =>
      text ? [`    ${label}: ${inLine(text)}`] : [],
    ),
  ];
}

function yesOrNo(isSo: boolean): string {
  return isSo ? 'yes' : 'no';
}

/** A model's text cannot begin a line, where it could pass for Capstan's own. */
function inLine(text: string): string {
  return text.replaceAll(/\s+/g, ' ');
}
