import type { HeldFact, PassName } from '@capstan/contracts';
import { afterChanges } from './changes.ts';
import { dedupe } from './dedupe.ts';
import { forget } from './forget.ts';
import { merge } from './merge.ts';
import { promote } from './promote.ts';
import type { Hearing, Ruling } from './ruling.ts';
import type { Limits } from './salience.ts';
import type { Suggestions } from './suggestions.ts';
import { supersede } from './supersede.ts';

interface Pass {
  /** What the model is asked for. */
  lists: Partial<Record<keyof Suggestions, true>>;
  /** The facts that the model is shown. With none, it is not asked. */
  concerns: (facts: HeldFact[]) => HeldFact[];
  decide(hearing: Hearing & Limits & { newId: () => string }, said: Partial<Suggestions>): Ruling[];
}

export const PASSES: Record<PassName, Pass> = {
  dedupe: {
    lists: { duplicates: true, contradictions: true },
    concerns: (facts) => (facts.length > 1 ? facts : []),
    decide(hearing, { duplicates = [], contradictions = [] }) {
      const rulings = dedupe(hearing, duplicates, contradictions);
      const changes = rulings.flatMap((ruling) => ruling.changes);
      return [
        ...rulings,
        ...supersede(hearing, afterChanges(hearing.facts, changes), contradictions),
      ];
    },
  },
  merge: {
    lists: { merges: true },
    concerns: (facts) => (facts.length > 1 ? facts : []),
    decide: (hearing, { merges = [] }) => merge(hearing, merges, hearing.newId),
  },
  promote: {
    lists: { promotions: true },
    concerns: (facts) => facts.filter(({ block }) => block === 'scratch'),
    decide: (hearing, { promotions = [] }) => promote(hearing, promotions),
  },
  forget: {
    lists: { forget: true },
    concerns: (facts) => facts,
    decide: (hearing, { forget: names = [] }) => forget(hearing, names, hearing),
  },
};
