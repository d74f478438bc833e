import type { TryInput } from '@capstan/contracts';
import type { Journal } from '@capstan/journal';
import type { Pace } from '../../loop/tool-loop.ts';

const SHARES_UNTIL_STOP = 3;

/** What a step should do, given how much of its share all its tries have spent. */
export async function paceOf(
  journal: Journal,
  key: string,
  { step, share }: Pick<TryInput, 'step' | 'share'>,
): Promise<Pace> {
  const used = share ? await journal.sharesUsed(key, step.id, share) : 0;
  if (used >= SHARES_UNTIL_STOP) return 'stop';
  return used > 1 ? 'converge' : 'go_on';
}
