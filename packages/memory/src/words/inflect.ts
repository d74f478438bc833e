import type { Word } from './read-words.ts';

interface Inflection {
  /** The words after which it applies. */
  after: Set<string>;
  /** The endings that the word may have. */
  from: string[];
  /** Those that it may take in their place. */
  to: string[];
  /** German's nouns have capitals. Any other word with one is a name, and keeps its form. */
  ofNouns?: true;
}

// An ending alone says too little: "Mario" is no verb, and "Christiane" no plural. The word before does.
const INFLECTIONS: Inflection[] = [
  { after: new Set(['ich']), from: ['e'], to: ['t', 'et'] },
  { after: new Set(['ik']), from: [''], to: ['t'] },
  { after: new Set(['je']), from: ['s', 'x'], to: ['t'] },
  { after: new Set(['yo', 'io', 'eu']), from: ['o'], to: ['a', 'e'] },
  { after: new Set(['я']), from: ['у', 'ю'], to: ['ет', 'ит'] },
  {
    after: new Set(['ein', 'eine', 'einen']),
    from: [''],
    to: ['e', 'en', 'n', 's'],
    ofNouns: true,
  },
  {
    after: new Set(['meine', 'zwei', 'drei', 'vier', 'fünf', 'viele']),
    from: ['e', 'en', 'n', 's'],
    to: [''],
    ofNouns: true,
  },
];

const GERMAN_THIRD_PERSONS = new Map([
  ['habe', 'hat'],
  ['esse', 'isst'],
  ['spreche', 'spricht'],
  ['fahre', 'fährt'],
  ['lese', 'liest'],
  ['nehme', 'nimmt'],
]);

/** The other forms that a fact may give a word of its source: "wohnt" for the verb of "ich wohne". */
export function otherForms({ folded, kind }: Word, before: Word | undefined): string[] {
  if (!before) return [];
  const irregular = before.folded === 'ich' && GERMAN_THIRD_PERSONS.get(folded);
  if (irregular) return [irregular];
  const rule = INFLECTIONS.find(({ after }) => after.has(before.folded));
  if (!rule || (kind === 'name' && !rule.ofNouns)) return [];
  return rule.from
    .filter((ending) => folded.endsWith(ending))
    .map((ending) => folded.slice(0, folded.length - ending.length))
    .flatMap((stem) => rule.to.map((ending) => stem + ending));
}
