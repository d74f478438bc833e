import type { Plan } from '@capstan/contracts';
import { listUnfinished, reportOfSteps, titleOf } from '@capstan/journal';
import { traceOf, type StepResult } from '../running/step-result.ts';

export function previewOf({ steps }: Plan): string {
  return steps.map((step, index) => `${index + 1}. ${titleOf(step)}`).join('\n');
}

export function reportOfResults(results: StepResult[]): string {
  return reportOfSteps(
    results.map((result) => ({
      ...result,
      trace: traceOf(result),
      isRejected: result.status === 'failed',
    })),
  );
}

export function describeMissing(missing: StepResult[]): string {
  return listUnfinished(
    missing.map(({ step, reason, shortfall }) => ({
      step,
      // The limit itself is stated once, after this list.
      reason: shortfall ? 'It was stopped by the limit.' : reason,
    })),
  );
}
