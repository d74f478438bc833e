import type { Thread } from '@capstan/contracts';
import { ProblemError } from '../http/problem.ts';

/** A person adds nothing to the thread of a scheduled run. */
export function refuseRecord({ kind }: Thread): void {
  if (kind !== 'run') return;
  const detail =
    'This thread is the record of a scheduled run, and takes no new message or file. Copy it into a chat to go on.';
  throw new ProblemError(403, 'run_record', detail);
}
