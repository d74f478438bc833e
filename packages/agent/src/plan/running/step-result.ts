import type { Evidence, PlanStep, Shortfall, StepStatus } from '@capstan/contracts';
import { hasText } from '../../answer/respond.ts';
import { describeEvidence, fenced, shareOut } from '../excerpts.ts';

const TRACE_CHARACTERS = 16_000;

/** How a step ended, and all that it found. */
export interface StepResult {
  step: PlanStep;
  status: Extract<StepStatus, 'passed' | 'unchecked' | 'failed' | 'stopped' | 'dropped'>;
  /** Why it did not simply pass, as a sentence. */
  reason?: string;
  text: string;
  /** Of all its tries. */
  evidence: Evidence[];
  /** The limit of the turn that it ran into. */
  shortfall?: Shortfall;
  /** A mapped step has no findings but its children's. */
  children?: StepResult[];
}

export function withoutWork(
  step: PlanStep,
  status: StepResult['status'],
  reason?: string,
): StepResult {
  return { step, status, reason, text: '', evidence: [] };
}

/** Steps behind one that is missing cannot run. */
export function isMissing({ status }: StepResult): boolean {
  return status === 'failed' || status === 'stopped';
}

/** The results that hold findings: mapped steps give way to their children. */
export function leavesOf(results: StepResult[]): StepResult[] {
  return results.flatMap((result) => result.children ?? [result]);
}

/** What a step wrote. If no model wrote anything, this is written from its trace. */
export function outputOf(found: Pick<StepResult, 'text' | 'evidence'>): string {
  if (hasText(found) || found.evidence.length === 0) return found.text;
  const section = (title: string, statuses: Evidence['status'][]): string[] => {
    const calls = found.evidence.filter(({ status }) => statuses.includes(status));
    return calls.length > 0 ? [`${title}:\n${describeEvidence(calls, TRACE_CHARACTERS)}`] : [];
  };
  return [
    'The step wrote no result. This is from its tool calls.',
    ...section('Unfinished', ['failed', 'refused']),
    ...section('Unknown', ['unknown']),
    ...section('Established', ['done']),
  ].join('\n\n');
}

/** Results as a model is shown them, with their outputs fitted into `room` together. */
export function describeResults(results: StepResult[], room: number): string {
  const outputs = shareOut(results.map(outputOf), room);
  const blocks = results.map(({ step: { id, item }, step, status, reason }, index) => {
    const lines = [
      `Goal: ${step.goal}`,
      reason && `Note: ${reason}`,
      outputs[index] || 'It has no output.',
    ];
    return fenced('step', lines.filter(Boolean).join('\n'), { id, ...(item && { item }), status });
  });
  return blocks.join('\n\n');
}
