import { isRefused, type Refusal } from '@capstan/reports';
import { forbidden, invalid, ProblemError, unavailable } from '../http/problem.ts';

const PROBLEMS: Record<Refusal['refused'], (detail: string) => ProblemError> = {
  not_found: (detail) => new ProblemError(404, 'not_found', detail),
  conflict: (detail) => new ProblemError(409, 'conflict', detail),
  forbidden,
  invalid,
  unavailable,
};

/** The outcome, unless it is a refusal, which becomes the answer. */
export async function granted<T extends object | undefined>(
  pending: Promise<T | Refusal>,
): Promise<T> {
  const outcome = await pending;
  if (outcome && isRefused(outcome)) throw PROBLEMS[outcome.refused](outcome.detail);
  return outcome;
}
