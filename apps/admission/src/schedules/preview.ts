import type { CadencePreview, PreviewQuery } from '@capstan/contracts';
import { cadenceProblem, nextTimes } from '@capstan/schedules';
import { invalid } from '../http/problem.ts';

export function previewOf({ after, count, ...timing }: PreviewQuery): CadencePreview {
  const problem = cadenceProblem(timing.cadence);
  if (problem) throw invalid(problem);
  const times = nextTimes(timing, new Date(after ?? Date.now()), count);
  return { runs: times.map((time) => time.toISOString()) };
}
