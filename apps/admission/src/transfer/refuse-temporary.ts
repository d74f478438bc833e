import type { Thread } from '@capstan/contracts';
import { ProblemError } from '../http/problem.ts';

export function refuseTemporary({ temporary }: Thread, what: 'exported' | 'shared'): void {
  if (!temporary) return;
  throw new ProblemError(
    409,
    'temporary',
    `A temporary chat is not kept, so it cannot be ${what}.`,
  );
}
