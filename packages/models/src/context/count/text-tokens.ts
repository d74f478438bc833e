import { rateBeyondAscii, RATES, type Rate } from './rates.ts';

// Each provider has its own tokenizer, and most are not published. So text is counted by the kinds
// of its characters. The test holds this against real tokenizers.

/** No text is taken to have more bytes to a token, however plain it is. */
export const MOST_BYTES_A_TOKEN = 3;

/** Some tokenizers do better on plain words and on repeats, but too few to count on. */
const USUAL_CHARACTERS_A_TOKEN = 4;

const SHORT_WORD = 5;

const KIND = { vowel: 0, consonant: 1, digit: 2, space: 3, jsonSign: 4, sign: 5, other: 6 };

const ASCII_KINDS = Uint8Array.from({ length: 0x80 }, (_, code) => {
  const character = String.fromCharCode(code);
  if (/[aeiouy]/i.test(character)) return KIND.vowel;
  if (/[a-z]/i.test(character)) return KIND.consonant;
  if (/\d/.test(character)) return KIND.digit;
  if (character === ' ') return KIND.space;
  if (/["{}[\]:,]/.test(character)) return KIND.jsonSign;
  return /[!-~\t\n]/.test(character) ? KIND.sign : KIND.other;
});

/** What a tokenizer probably makes of a text, and a count that real tokenizers stay under. */
export function tokensIn(text: string): Rate {
  let likely = 0;
  let most = 0;
  let last = 0;
  let lastKind = KIND.other;
  let letters = 0;
  let consonants = 0;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    const kind = code < 0x80 ? (ASCII_KINDS[code] as number) : KIND.other;
    let rate: Rate;
    if (kind <= KIND.consonant) {
      const beginsWord = lastKind > KIND.consonant || (isCapital(code) && !isCapital(last));
      letters = beginsWord ? 1 : letters + 1;
      consonants = kind === KIND.vowel ? 0 : (beginsWord ? 0 : consonants) + 1;
      rate = letterRate(code, last, letters, consonants);
    } else {
      rate = code < 0x80 ? signRate(kind, lastKind, code === last) : rateBeyondAscii(code);
    }
    likely += rate.likely;
    most += rate.most;
    last = code;
    lastKind = kind;
  }
  const bytes = Buffer.byteLength(text);
  // No tokenizer splits a byte.
  const bounded = Math.min(Math.max(most, bytes / MOST_BYTES_A_TOKEN), bytes);
  const usual = Math.max(likely, text.length / USUAL_CHARACTERS_A_TOKEN);
  return { likely: Math.ceil(usual), most: Math.ceil(bounded) };
}

function letterRate(code: number, last: number, letters: number, consonants: number): Rate {
  if (letters === 1) return RATES.firstLetter;
  if (code === last) return letters > SHORT_WORD ? RATES.repeatedLetter : RATES.earlyLetter;
  if (consonants >= 3) return RATES.clusteredLetter;
  if (letters > SHORT_WORD) return RATES.lateLetter;
  return isCapital(code) ? RATES.capital : RATES.earlyLetter;
}

function signRate(kind: number, lastKind: number, isRepeat: boolean): Rate {
  if (kind === KIND.space) return isRepeat ? RATES.repeatedSpace : RATES.space;
  if (kind === KIND.digit) {
    if (lastKind === KIND.space) return RATES.digitAfterSpace;
    return lastKind === kind ? RATES.digit : RATES.firstDigit;
  }
  if (kind === KIND.other) return RATES.control;
  if (isRepeat) return RATES.repeatedSign;
  return kind === KIND.jsonSign && lastKind === kind ? RATES.joinedSign : RATES.sign;
}

function isCapital(code: number): boolean {
  return code >= 0x41 && code <= 0x5a;
}
