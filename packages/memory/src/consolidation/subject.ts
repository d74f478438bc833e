import { meaningfulWords } from '../words/compare.ts';
import { clausesOf, isMeaningful, type Word } from '../words/read-words.ts';

const ADVERB =
  /^(?:always|often|still|now|usually|currently|mostly|generally|strongly|absolutely|especially|regularly|typically|normally|actually|definitely)$/;
const BE_OR_HAVE = /^(?:am|is|are|has|have)$/;
// These scripts put a time or a place first, so there it is the word that tells, and not its position.
const SOMEONE_ELSE = /[哥姐弟妹爸妈媽父母妻夫兄姉娘友]|儿子|女儿|息子|老公|老婆|同事/u;

/** Matters in which one state ends another. Each is named by words that need not occur in both facts. */
const MATTERS = [
  `live living lived home move moving moved relocated resides based address wohne wohnt gezogen umgezogen
   habite déménagé vivo vive mudé mudó bor flyttet живу живёт переехал переехала 住 住在 搬 搬到 搬家 引っ越し`,
  `work working worked job employer employed unemployed hired joined quit fired resigned retired
   arbeite arbeitet travaille trabajo trabaja jobber работаю работает 工作 辞职 退休`,
  'name named called renamed heiße heißt appelle llamo llama зовут 叫 名字',
  'single married engaged divorced separated widowed wife husband spouse partner girlfriend boyfriend',
  'eat eating diet vegan vegetarian pescatarian meat',
  'age aged old turned',
].map(meaningfulWords);

/** They say that something has changed, and not what. */
export const WORDS_OF_CHANGE = meaningfulWords(
  'anymore longer now became switched changed instead',
);

/**
 * Whether a text may say these words of someone else, or of a wish or the past: "Her brother is
 * vegetarian", "Used to live in Oslo". "Usually drinks tea" and "Has a big dog" only add to them.
 */
export function mayBeOfAnother(text: string, words: ReadonlySet<string>): boolean {
  const isShared = (word: Word): boolean => isMeaningful(word) && words.has(word.key);
  const clause = clausesOf(text).find((some) => some.some(isShared)) ?? [];
  const lead = clause
    .slice(0, clause.findIndex(isShared))
    .filter(({ folded }) => !ADVERB.test(folded));
  const added = lead.findIndex(isMeaningful);
  if (added < 0) return false;
  if (lead[added]?.kind === 'unspaced') return lead.some(({ shown }) => SOMEONE_ELSE.test(shown));
  const followsVerb = lead.slice(0, added).some(({ folded }) => BE_OR_HAVE.test(folded));
  return !followsVerb || !lead.slice(added).every(isMeaningful);
}

/** How many meaningful words and matters two texts have in common. */
export function closeness(first: string, second: string): number {
  const [ours, theirs] = [meaningfulWords(first), meaningfulWords(second)];
  const matters = MATTERS.filter(
    (matter) => !matter.isDisjointFrom(ours) && !matter.isDisjointFrom(theirs),
  );
  return ours.intersection(theirs).size + matters.length;
}
