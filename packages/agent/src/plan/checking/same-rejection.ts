const OVERLAP = 0.4;
/** With fewer content words than this, one word would decide. */
const FEWEST_WORDS = 4;

const FUNCTION_WORDS = new Set(
  `a about again also an and any are as at be been but by can could did do does for from had has have
   how if in into is it its more must no nor not of on only or should so still than that the their
   them then there these they this to was were what when which while who why will with would yet`.split(
    /\s+/,
  ),
);

const segmenter = new Intl.Segmenter('en', { granularity: 'word' });

/** Whether two rejections say the same thing, going by the share of content words that they have in common. */
export function isSameRejection(first: string, second: string): boolean {
  const [left, right] = [wordsOf(first), wordsOf(second)];
  const [ours, theirs] = [contentOf(left), contentOf(right)];
  if (Math.min(ours.size, theirs.size) < FEWEST_WORDS) return left.join(' ') === right.join(' ');
  return ours.intersection(theirs).size / ours.union(theirs).size >= OVERLAP;
}

function wordsOf(text: string): string[] {
  return [...segmenter.segment(text.toLowerCase())]
    .filter(({ isWordLike }) => isWordLike)
    .map(({ segment }) => segment);
}

function contentOf(words: string[]): Set<string> {
  return new Set(words).difference(FUNCTION_WORDS);
}
