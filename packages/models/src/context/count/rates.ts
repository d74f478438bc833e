/** Tokens for one character: what today's tokenizers usually need, and what dearer ones stay under. */
export interface Rate {
  likely: number;
  most: number;
}

const rate = (likely: number, most: number): Rate => ({ likely, most });

export const RATES = {
  firstLetter: rate(0.95, 1),
  /** Vocabularies hold short words whole. */
  earlyLetter: rate(0.03, 0.2),
  lateLetter: rate(0.18, 0.54),
  /** Words seldom have three consonants in a row. Keys, hashes and encoded data do. */
  clusteredLetter: rate(0.7, 1),
  capital: rate(0.2, 0.45),
  repeatedLetter: rate(0.2, 0.5),
  firstDigit: rate(1, 1),
  /** Some tokenizers never join digits. */
  digit: rate(0.3, 1),
  /** A single space is part of the token that follows, unless that is a number. */
  space: rate(0, 0.02),
  digitAfterSpace: rate(2, 2),
  repeatedSpace: rate(0.03, 0.25),
  sign: rate(0.7, 1),
  repeatedSign: rate(0.1, 0.6),
  /** As in `":"` and `},{`. */
  joinedSign: rate(0.3, 0.6),
  /** A space before it stays a token of its own. */
  control: rate(1, 2),
};

/** For one UTF-16 unit, up to the end of each range. Rare scripts take a token for each byte. */
const SCRIPTS: [end: number, rate: Rate][] = [
  [0x36f, rate(0.7, 2)], // Letters with accents
  [0x3ff, rate(0.45, 1.3)], // Greek
  [0x45f, rate(0.35, 0.9)], // Cyrillic
  [0x5cf, rate(0.5, 2.2)],
  [0x6ff, rate(0.45, 1.4)], // Hebrew and Arabic
  [0x7ff, rate(2, 2)],
  [0xe7f, rate(0.5, 2.2)], // The scripts of India, and Thai
  [0x1dff, rate(0.6, 3)],
  [0x1eff, rate(0.3, 2)], // Vietnamese
  [0x206f, rate(1, 2)], // Dashes and quotation marks
  [0x2fff, rate(2, 3)],
  [0x30ff, rate(0.75, 1.5)], // Kana
  [0x4dff, rate(3, 3)],
  [0x9fff, rate(0.85, 2.4)], // Han
  [0xabff, rate(3, 3)],
  [0xd7ff, rate(0.8, 2.7)], // Hangul
  [0xdfff, rate(1, 2)], // Half of an emoji
  [0xffff, rate(1.5, 3)],
];

const UNIT_BLOCK = 16;
const BLOCK_RATES = Array.from(
  { length: 0x10000 / UNIT_BLOCK },
  (_, block) => SCRIPTS.find(([end]) => block * UNIT_BLOCK <= end)?.[1],
);

export function rateBeyondAscii(code: number): Rate {
  return BLOCK_RATES[Math.floor(code / UNIT_BLOCK)] as Rate;
}
