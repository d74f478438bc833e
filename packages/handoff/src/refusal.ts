import type { HandoffRefusal } from '@capstan/contracts';
import type { RefusedHop } from '@capstan/store';
import { fixedRefusal, type FixedRefusal } from './prompts.ts';

export function refusal(
  reason: HandoffRefusal,
  text: string,
  detail?: RefusedHop['detail'],
): RefusedHop {
  const card = { kind: 'handoff_refused', reason } as const;
  return { reason, outcome: { status: 'refused', text, card }, detail };
}

export function plainRefusal(reason: FixedRefusal): RefusedHop {
  return refusal(reason, fixedRefusal(reason));
}
