import type { HeldFact } from '@capstan/contracts';
import { isNegated, meaningfulWords, numbersOf } from '../words/compare.ts';
import { whyUntraceable } from '../words/trace.ts';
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
import { categoryOfHeir } from './standing.ts';
import { mayBeOfAnother } from './subject.ts';
import type { Pair } from './suggestions.ts';

const LEAST_SHARE = 0.9;

const CHAIN: Refusal = {
  rule: 'chain',
  reason: 'The fuller fact is itself a duplicate of another, and duplicates form no chains.',
};

interface Worded extends HeldFact {
  words: Set<string>;
}

/**
 * Goes through the facts from the fullest down, so that a fact's fate is known before any other
 * can give way to it. The rule leaves the `disputed` pairs, which the model holds to be contradictions.
 */
export function dedupe(hearing: Hearing, suggested: Pair[], disputed: Pair[]): Ruling[] {
  const { pairs: contradictions } = lookUpPairs(hearing, 'supersede', disputed);
  const isDisputed = (...facts: Worded[]): boolean =>
    contradictions.some((pair) => pair.every(({ id }) => facts.some((fact) => fact.id === id)));
  const { pairs, refused: rulings } = lookUpPairs(hearing, 'duplicate', suggested);
  const kept: Worded[] = [];
  const passed = new Map<string, Worded>();
  for (const lesser of fullestFirst(hearing.facts)) {
    const named = pairs.flatMap(([first, second]) => {
      if (first.id === lesser.id) return passed.get(second.id) ?? [];
      return second.id === lesser.id ? (passed.get(first.id) ?? []) : [];
    });
    let isDropped = false;
    for (const fuller of named) {
      const motion = { kind: 'duplicate' as const, by: 'model' as const, facts: [lesser, fuller] };
      const refusal: Refusal | undefined =
        whyNoDuplicate(lesser, fuller) ?? whyNotFree(isDropped, kept.includes(fuller));
      rulings.push(refusal ? refuse(motion, refusal) : giveWay(lesser, fuller, 'model'));
      isDropped ||= !refusal;
    }
    const plain = isDropped
      ? undefined
      : kept.find((fuller) => isPlainDuplicate(lesser, fuller) && !isDisputed(lesser, fuller));
    if (plain) rulings.push(giveWay(lesser, plain, 'rule'));
    else if (!isDropped) kept.push(lesser);
    passed.set(lesser.id, lesser);
  }
  return rulings;
}

/** Of two with as many words, the one that was said last. */
function fullestFirst(facts: HeldFact[]): Worded[] {
  return facts
    .toReversed()
    .map((fact) => ({ ...fact, words: meaningfulWords(fact.text) }))
    .sort((a, b) => b.words.size - a.words.size || b.lastStatedAt.localeCompare(a.lastStatedAt));
}

function whyNotFree(isLesserDropped: boolean, isFullerKept: boolean): Refusal | undefined {
  if (isLesserDropped) return ALREADY_TAKEN;
  return isFullerKept ? undefined : CHAIN;
}

function whyNoDuplicate(lesser: Worded, fuller: Worded): Refusal | undefined {
  const isClose = hasEnoughInCommon(lesser, fuller);
  const [ours = [], theirs = []] = [lesser, fuller].map(({ text }) => numbersOf(text));
  const hasOtherNumbers =
    ours.join() !== theirs.join() || (ours.length > 1 && isTransposed(lesser, fuller));
  // Another number is also another word, and is the truer reason where the rest agrees.
  if (hasOtherNumbers && hasEnoughInCommon(without(lesser, ours), fuller)) {
    const [one, other] = [ours, theirs].map((numbers) => numbers.join(', ') || 'none');
    const reason =
      one === other
        ? 'Their numbers count different things.'
        : `Their numbers differ: ${one} against ${other}.`;
    return { rule: 'different_number', reason };
  }
  if (!isClose || hasOtherNumbers) {
    const reason = `${overlap(lesser, fuller)}, and a duplicate needs ${LEAST_SHARE * 100}% and the same numbers.`;
    return { rule: 'too_different', reason };
  }
  if (whyUntraceable(lesser.text, [fuller.text])?.rule === 'negation') {
    return { rule: 'negation', reason: 'One denies what the other says.' };
  }
  if (isNegated(lesser.text) === isNegated(fuller.text)) return undefined;
  return { rule: 'negation', reason: 'Only one of them has a negation.' };
}

function isPlainDuplicate(lesser: Worded, fuller: Worded): boolean {
  return (
    hasEnoughInCommon(lesser, fuller) &&
    !whyNoDuplicate(lesser, fuller) &&
    !isTransposed(lesser, fuller) &&
    !mayBeOfAnother(fuller.text, lesser.words)
  );
}

/** "Prefers tea to coffee" has the words of "Prefers coffee to tea". Only a reader can tell such apart. */
function isTransposed(lesser: Worded, fuller: Worded): boolean {
  const [ours, theirs] = [sharedWords(lesser, fuller), sharedWords(fuller, lesser)];
  return ours.length > 2 && ours.filter((word, index) => word !== theirs[index]).length === 2;
}

// Every pair of facts comes here, and nearly all leave at their first few words.
function hasEnoughInCommon(lesser: Worded, fuller: Worded): boolean {
  const { size } = lesser.words;
  let shared = size;
  for (const word of lesser.words) {
    if (!fuller.words.has(word) && --shared / size < LEAST_SHARE) return false;
  }
  return size > 0;
}

/** In the order of the first. */
function sharedWords(first: Worded, second: Worded): string[] {
  return [...first.words].filter((word) => second.words.has(word));
}

function without(fact: Worded, words: string[]): Worded {
  return { ...fact, words: fact.words.difference(new Set(words)) };
}

function overlap(lesser: Worded, fuller: Worded): string {
  const shared = sharedWords(lesser, fuller).length;
  return `They share ${shared} of the smaller fact's ${lesser.words.size} meaningful words`;
}

/** The survivor takes over the other's protection and its place, so `fuller` may change. */
function giveWay(lesser: Worded, fuller: Worded, by: Ruling['by']): Ruling {
  const changes: Change[] = [{ id: lesser.id, status: 'duplicate', replacedBy: fuller.id }];
  const category = categoryOfHeir(fuller.category, [lesser]);
  const isLesserPlaced = fuller.block === 'scratch' || lesser.block === 'persona';
  const block = isLesserPlaced ? lesser.block : fuller.block;
  if (category !== fuller.category || block !== fuller.block) {
    changes.push({ id: fuller.id, block, category });
    Object.assign(fuller, { block, category });
  }
  const survivor = fuller.words.size > lesser.words.size ? 'fuller' : 'newer';
  const reason = `${overlap(lesser, fuller)}. The ${survivor} one is kept.`;
  return accept({ kind: 'duplicate', by, facts: [lesser, fuller] }, reason, changes);
}
