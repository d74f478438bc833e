import type { TraceRule } from '@capstan/contracts';
import { otherForms } from './inflect.ts';
import { clausesOf, isMeaningful, type Word } from './read-words.ts';

const MOST_QUOTED = 5;

export interface Untraceable {
  rule: TraceRule;
  reason: string;
}

/** One use of a word in a text. */
interface Use {
  word: Word;
  otherForms: string[];
  /** Whether its clause has a negation, and whether that applies to it. */
  inNegatedClause: boolean;
  denied: boolean;
}

/** Says so if a text has a meaningful word or a name that its sources lack, or turns them around. */
export function whyUntraceable(text: string, sources: string[]): Untraceable | undefined {
  const used = clausesOf(text)
    .flatMap(usesIn)
    .filter(({ word }) => isMeaningful(word));
  if (used.length === 0) return { rule: 'empty', reason: 'It has no meaningful word.' };

  const clauses = sources.flatMap(clausesOf);
  const offered = clauses.flatMap(usesIn);
  const unspaced = clauses.map(joined).join(' ');
  const traced = used.map((use) => ({
    ...use,
    origins: offered.filter((origin) => accountsFor(origin, use.word)),
  }));
  // Where such a text divides into words depends on what is around them.
  const lacking = traced
    .filter(({ origins }) => origins.length === 0)
    .map(({ word }) => word)
    .filter(({ kind, key }) => kind !== 'unspaced' || !unspaced.includes(key));
  const theirs = sources.length === 1 ? 'its source lacks' : 'its sources lack';
  if (lacking.length > 0) {
    const rule = lacking.some(({ kind }) => kind === 'name') ? 'new_name' : 'new_word';
    return { rule, reason: `It uses ${described(lacking)}, which ${theirs}.` };
  }

  const denied = traced.findLast((use) => use.denied);
  const denials = denied?.origins.length === 0 ? offered : denied?.origins;
  if (denied && !denials?.some(({ inNegatedClause }) => inNegatedClause)) {
    const reason = `It denies "${denied.word.shown}", with a negation that ${theirs}.`;
    return { rule: 'negation', reason };
  }
  const affirmed = traced.find(
    ({ inNegatedClause, origins }) =>
      !inNegatedClause && origins.length > 0 && origins.every((origin) => origin.denied),
  );
  if (!affirmed) return undefined;
  return { rule: 'negation', reason: `It drops the negation of "${affirmed.word.shown}".` };
}

/** "I will" names no Will, and Andreas is not Andrea's plural. */
function accountsFor({ word: offered, otherForms: forms }: Use, used: Word): boolean {
  if (offered.shown === used.shown || forms.includes(used.folded)) return true;
  if (offered.key !== used.key) return false;
  if (offered.kind === 'filler') return used.kind !== 'name';
  const areNames =
    offered.kind === 'name' && [offered, used].every(({ shown }) => /^\p{Lu}\p{Ll}/u.test(shown));
  return !areNames || offered.folded === used.folded;
}

/** A negation applies to the words after it, or to its whole clause if it comes last. */
function usesIn(clause: Word[]): Use[] {
  const at = clause.findIndex(({ kind }) => kind === 'negation');
  const from = clause.slice(at + 1).some(isMeaningful) ? at : 0;
  return clause.map((word, index) => ({
    word,
    otherForms: otherForms(word, clause[index - 1]),
    inNegatedClause: at >= 0,
    denied: at >= 0 && index >= from,
  }));
}

function joined(clause: Word[]): string {
  return clause.map(({ shown }) => shown).join('');
}

function described(words: Word[]): string {
  const listed = (noun: string, some: Word[]): string[] => {
    const quoted = [...new Set(some.map(({ shown }) => `"${shown}"`))];
    if (quoted.length === 0) return [];
    const more = quoted.length > MOST_QUOTED ? ` and ${quoted.length - MOST_QUOTED} more` : '';
    const plural = quoted.length > 1 ? 's' : '';
    return [`the ${noun}${plural} ${quoted.slice(0, MOST_QUOTED).join(', ')}${more}`];
  };
  const { name = [], word = [] } = Object.groupBy(words, ({ kind }) =>
    kind === 'name' ? 'name' : 'word',
  );
  return [...listed('name', name), ...listed('word', word)].join(' and ');
}
