import type { HopAsk, ToolOutcome } from '@capstan/contracts';
import type { NewHop } from '@capstan/store';
import { digest } from '@capstan/tools';
import { alreadyAsked, handedOff, tooMany } from './prompts.ts';
import { refusal } from './refusal.ts';

type Bounds = Pick<NewHop, 'depth' | 'seconds' | 'maxHops'>;

/** A hop to record, with what its model is told whichever way the count falls. */
export function newHop(askingTurnId: string, ask: HopAsk, bounds: Bounds): NewHop {
  const { to, task, constraints, expecting } = ask;
  const fingerprint = digest([askingTurnId, to.id, task, constraints, expecting]);
  const id = asUuid(fingerprint);
  const done = (text: string, repeated = false): ToolOutcome => ({
    status: 'done',
    text,
    card: { kind: 'handoff', hopId: id, to, repeated },
  });
  return {
    ...bounds,
    id,
    digest: fingerprint,
    ask,
    outcomes: {
      asked: done(handedOff(to, { isLast: false })),
      last: done(handedOff(to, { isLast: true })),
      repeated: done(alreadyAsked(to), true),
      full: refusal('too_many', tooMany(bounds.maxHops)).outcome,
    },
  };
}

/** Of version 8, which RFC 9562 keeps for ids that an application derives. */
function asUuid(hex: string): string {
  return hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-8$3-8$4-$5');
}
