const CEILING = /max_?(completion_?|output_?|new_?)?tokens|(completion|output) tokens/i;
const TOO_HIGH =
  /too (large|high|big)|at most|less than|lower than|greater than \d{3}|exceed|range|maximum|<=/i;

// Not a part of a model's name, such as the year in gpt-4o-2024-05-13.
const FIGURE = /(?<![\w.-])\d{3,}(?![\w-])( \(exclusive\))?/g;

const LEAST_GUESS = 1024;

export function saysCeilingIsTooHigh(words: string): boolean {
  return CEILING.test(words) && TOO_HIGH.test(words);
}

/** The ceiling to try after a server said that `sent` is more than its model can write. */
export function lowerCeiling(words: string, sent: number): number | undefined {
  const figures = [...words.replaceAll(/(?<=\d),(?=\d{3}\b)/g, '').matchAll(FIGURE)]
    .map(([figure, isExclusive]) => Number.parseInt(figure) - (isExclusive ? 1 : 0))
    .filter((figure) => figure < sent);
  if (figures.length > 0) return Math.max(...figures);
  const half = Math.floor(sent / 2);
  return half >= LEAST_GUESS ? half : undefined;
}
