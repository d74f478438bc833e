// Each provider has its own tokenizer, and most are not published. So text is counted by the kinds
// of its characters, at what the dearer tokenizers charge. The test holds this against real ones.

const USUAL_BYTES_PER_TOKEN = 4;
export const DENSE_BYTES_PER_TOKEN = 3;

/** Of text that is not prose, tokenizers usually need about this share of the most. */
const USUAL_SHARE = 0.5;

const KIND = {
  vowel: 0,
  consonant: 1,
  digit: 2,
  space: 3,
  jsonSign: 4,
  sign: 5,
  control: 6,
  foreign: 7,
} as const;

const ASCII_KINDS = Uint8Array.from({ length: 0x80 }, (_, code) => {
  const character = String.fromCharCode(code);
  if (/[aeiouy]/i.test(character)) return KIND.vowel;
  if (/[a-z]/i.test(character)) return KIND.consonant;
  if (/\d/.test(character)) return KIND.digit;
  if (character === ' ') return KIND.space;
  if (/["{}[\]:,]/.test(character)) return KIND.jsonSign;
  return /[!-~\t\r\n]/.test(character) ? KIND.sign : KIND.control;
});

/** Tokens for one UTF-16 unit, up to the end of each range. Rare scripts take one for each byte. */
const SCRIPTS: [end: number, tokens: number][] = [
  [0x3ff, 2],
  [0x45f, 0.9], // Cyrillic
  [0x5cf, 2],
  [0x6ff, 1.25], // Hebrew and Arabic
  [0x7ff, 2],
  [0xe7f, 2], // The scripts of India, and Thai
  [0x2fff, 3],
  [0x30ff, 1.5], // Kana
  [0x4dff, 3],
  [0x9fff, 2], // Han
  [0xabff, 3],
  [0xd7ff, 2.4], // Hangul
  [0xdfff, 2], // Half of an emoji
  [0xffff, 3],
];

const SCRIPT_TOKENS = new Float32Array(0x10000);
for (const [end, tokens] of SCRIPTS.toReversed()) SCRIPT_TOKENS.fill(tokens, 0, end + 1);

/** Vocabularies hold whole words of about this length. Longer ones fall into pieces. */
const SHORT_WORD = 5;

/** A count that real tokenizers stay under. For English it is about one and a half times theirs. */
export function mostTokensIn(text: string): number {
  let tokens = 0;
  let last = 0;
  let lastKind: number = KIND.control;
  let letters = 0;
  let consonants = 0;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    const kind = code < 0x80 ? (ASCII_KINDS[code] as number) : KIND.foreign;
    if (kind <= KIND.consonant) {
      const beginsWord = lastKind > KIND.consonant || (isCapital(code) && !isCapital(last));
      letters = beginsWord ? 1 : letters + 1;
      consonants = kind === KIND.vowel ? 0 : (beginsWord ? 0 : consonants) + 1;
      tokens += letterTokens(code, last, letters, consonants);
    } else {
      tokens +=
        kind === KIND.foreign ? (SCRIPT_TOKENS[code] as number) : signTokens(kind, lastKind);
    }
    last = code;
    lastKind = kind;
  }
  return Math.ceil(Math.max(tokens, Buffer.byteLength(text) / DENSE_BYTES_PER_TOKEN));
}

/** What a tokenizer probably makes of a text. */
export function likelyTokensIn(text: string): number {
  const asProse = Buffer.byteLength(text) / USUAL_BYTES_PER_TOKEN;
  return Math.ceil(Math.max(asProse, mostTokensIn(text) * USUAL_SHARE));
}

function letterTokens(code: number, last: number, letters: number, consonants: number): number {
  if (letters === 1) return 1;
  if (code === last) return letters > SHORT_WORD ? 0.5 : 0.25;
  // Words seldom have three consonants in a row. Keys, hashes and encoded data do.
  if (consonants >= 3) return 1;
  return letters > SHORT_WORD || isCapital(code) ? 0.45 : 0.17;
}

function signTokens(kind: number, lastKind: number): number {
  // A single space is part of the token that follows, unless that is a number.
  if (kind === KIND.space) return lastKind === KIND.space ? 0.25 : 0.05;
  if (kind === KIND.digit) return lastKind === KIND.space ? 2 : 1;
  if (kind === KIND.jsonSign) return lastKind === KIND.jsonSign ? 0.5 : 1;
  return kind === KIND.control ? 2 : 1;
}

function isCapital(code: number): boolean {
  return code >= 0x41 && code <= 0x5a;
}
