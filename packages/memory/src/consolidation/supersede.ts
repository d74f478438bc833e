import type { HeldFact } from '@capstan/contracts';
import { isNegated, meaningfulWords } from '../words/compare.ts';
import type { Change } from './changes.ts';
import {
  accept,
  ALREADY_TAKEN,
  lookUpPairs,
  refuse,
  type Hearing,
  type Refusal,
  type Ruling,
} from './ruling.ts';
import { isProtected } from './standing.ts';
import { closeness, WORDS_OF_CHANGE } from './subject.ts';
import type { Pair } from './suggestions.ts';

const WORDS_OF_DENIAL = WORDS_OF_CHANGE.union(meaningfulWords('any more'));

interface Contradiction {
  by: Ruling['by'];
  older: HeldFact;
  newer: HeldFact;
}

/**
 * The dates decide which of two facts gives way. `remaining` are the facts that are no duplicates,
 * with the dates that those have passed on to them.
 */
export function supersede(hearing: Hearing, remaining: HeldFact[], suggested: Pair[]): Ruling[] {
  const { pairs, refused: rulings } = lookUpPairs(hearing, 'supersede', suggested);
  const active = new Map(remaining.map((fact) => [fact.id, { ...fact }]));
  const named = pairs.map(([first, second]) =>
    inOrder('model', active.get(first.id) ?? first, active.get(second.id) ?? second),
  );
  // The oldest first, so that a fact can supersede another before it gives way itself.
  const contradictions = [...named, ...plainDenials([...active.values()])].sort((a, b) =>
    a.older.lastStatedAt.localeCompare(b.older.lastStatedAt),
  );
  for (const { by, older, newer } of contradictions) {
    const motion = { kind: 'supersede' as const, by, facts: [older, newer] };
    const isFree = active.has(older.id) && active.has(newer.id);
    const refusal = isFree ? whyNotSuperseded(older, newer) : ALREADY_TAKEN;
    if (refusal) {
      if (by === 'model') rulings.push(refuse(motion, refusal));
      continue;
    }
    active.delete(older.id);
    const standing = partsLeftStanding(older, newer);
    const changes: Change[] = [
      { id: older.id, status: 'superseded', replacedBy: newer.id },
      ...standing.map(({ id }) => ({ id, status: 'active' as const })),
      ...inherit(older, newer),
    ];
    const reason = `What was said on ${dateOf(newer)} contradicts what was said on ${dateOf(older)}.`;
    const rest = standing.length > 0 ? ' What else was merged into it stands by itself again.' : '';
    rulings.push(accept(motion, reason + rest, changes));
  }
  return rulings;
}

/** Of "Lives in Oslo and has a cat", a new home ends only the part that is closest to it. */
function partsLeftStanding({ text, parts = [] }: HeldFact, newer: HeldFact): HeldFact[] {
  const closest = Math.max(...parts.map((part) => closeness(part.text, newer.text)));
  // The person may have edited a part out.
  const words = meaningfulWords(text);
  return parts.filter(
    (part) =>
      closeness(part.text, newer.text) < closest && meaningfulWords(part.text).isSubsetOf(words),
  );
}

/** Or "Moved to Bergen" would go stale as an event, and leave no home at all. So `newer` may change. */
function inherit({ category }: HeldFact, newer: HeldFact): Change[] {
  if (isProtected(newer) || (category !== 'identity' && category !== 'preference')) return [];
  const block = newer.block === 'episodes' ? 'human' : newer.block;
  Object.assign(newer, { block, category });
  return [{ id: newer.id, block, category }];
}

function inOrder(by: Ruling['by'], first: HeldFact, second: HeldFact): Contradiction {
  return first.lastStatedAt <= second.lastStatedAt
    ? { by, older: first, newer: second }
    : { by, older: second, newer: first };
}

/** The same words in the same order, of which one fact denies what the other says. Events can both be true. */
function plainDenials(facts: HeldFact[]): Contradiction[] {
  const states = facts.filter(({ category }) => category !== 'event');
  const alike = Map.groupBy(states, ({ text }) =>
    [...meaningfulWords(text)].filter((word) => !WORDS_OF_DENIAL.has(word)).join(' '),
  );
  return [...alike.values()].flatMap((group) => {
    const denials = group.filter(({ text }) => isNegated(text));
    return group
      .filter((fact) => !denials.includes(fact))
      .flatMap((fact) => denials.map((denial) => inOrder('rule', fact, denial)));
  });
}

function whyNotSuperseded(older: HeldFact, newer: HeldFact): Refusal | undefined {
  const tellsOfChange =
    older.category === newer.category &&
    !meaningfulWords(newer.text).isDisjointFrom(WORDS_OF_CHANGE);
  if (!tellsOfChange && closeness(older.text, newer.text) === 0) {
    const reason =
      'They share no meaningful word or matter, so nothing shows that they are about one thing.';
    return { rule: 'unrelated', reason };
  }
  if (older.lastStatedAt !== newer.lastStatedAt) return undefined;
  return { rule: 'not_newer', reason: `Both were said at once, on ${dateOf(older)}.` };
}

function dateOf({ lastStatedAt }: HeldFact): string {
  return `${lastStatedAt.slice(0, 10)} at ${lastStatedAt.slice(11, 16)} UTC`;
}
