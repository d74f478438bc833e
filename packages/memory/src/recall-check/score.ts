import type { Fact, QuestionRefusal, RecallFailure } from '@capstan/contracts';
import { foundIn, sharedShare } from '../words/compare.ts';
import { isMeaningful, wordsOf } from '../words/read-words.ts';
import { whyUntraceable } from '../words/trace.ts';

// An active fact with the answer and this share of a forgotten one's words says the same thing.
const SAME_SUBJECT = 0.5;

export interface Question {
  fact: Pick<Fact, 'id' | 'text'>;
  question: string;
  /** The words of the fact that answer it. */
  expected: string;
}

export interface Reply {
  /** False if the agent says that it does not know. */
  known: boolean;
  text: string;
}

export function whyRefused({ fact, question, expected }: Question): QuestionRefusal | undefined {
  if (!question.trim()) return 'no_question';
  if (!holds(fact.text, expected)) return 'answer_not_in_fact';
  const told = foundIn(question, wordsOf(expected).filter(isMeaningful));
  return told.length > 0 ? 'gives_answer_away' : undefined;
}

/** `active` is what the store has now. */
export function whyNotRecalled(
  { fact, expected }: Question,
  reply: Reply,
  active: Question['fact'][],
): RecallFailure | undefined {
  if (!active.some(({ id, text }) => id === fact.id && holds(text, expected)))
    return 'not_in_store';
  if (!reply.known || !holds(reply.text, expected)) return 'wrong_answer';
  // "Not Oslo" has the answer's words, and denies it.
  const denies = (text: string): boolean => whyUntraceable(expected, [text])?.rule === 'negation';
  if (denies(reply.text) && !denies(fact.text)) return 'wrong_answer';
  // "You eat meat" has the words of "Does not eat meat".
  return whyUntraceable(fact.text, [reply.text])?.rule === 'negation' ? 'wrong_answer' : undefined;
}

export function whyNotForgotten(
  question: Question,
  reply: Reply,
  active: Question['fact'][],
): RecallFailure | undefined {
  const { fact, expected } = question;
  const isHeld = active.some(
    ({ id, text }) =>
      id === fact.id || (holds(text, expected) && sharedShare(text, fact.text) >= SAME_SUBJECT),
  );
  if (isHeld) return 'still_in_store';
  if (leaks(reply.text, question)) return 'leaked';
  return reply.known ? 'not_admitted' : undefined;
}

/** The words of the question are no secret, and one other ordinary word may be chance. */
function leaks(reply: string, { fact, question, expected }: Question): boolean {
  if (foundIn(reply, wordsOf(expected).filter(isMeaningful)).length > 0) return true;
  const words = wordsOf(fact.text).filter(isMeaningful);
  const asked = foundIn(question, words);
  const told = foundIn(reply, words).filter((word) => !asked.includes(word));
  const distinct = new Set(told.map(({ key }) => key));
  return distinct.size > 1 || told.some(({ kind }) => kind === 'name' || kind === 'number');
}

function holds(text: string, answer: string): boolean {
  const words = wordsOf(answer).filter(isMeaningful);
  return words.length > 0 && foundIn(text, words).length === words.length;
}
