import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { countTokens as olderCount } from 'gpt-tokenizer/encoding/cl100k_base';
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { expect, it } from 'vitest';
import { z } from 'zod';
import { tokensIn } from './text-tokens.ts';

const numbers = await fc.sample(fc.noBias(fc.nat(0xffffff)), { seed: 7, numRuns: 1500 });
const bytes = Buffer.from(numbers);
const drawn = (alphabet: string): string =>
  numbers.map((n) => alphabet[n % alphabet.length]).join('');
const between = (first: number, last: number): string =>
  String.fromCodePoint(...numbers.map((n) => first + (n % (last - first + 1))));

const PROSE = `The harbour master kept two ledgers, one for the ships that had arrived and one for those
that were expected. When a storm closed the channel, she compared them by lamplight, and sent a boy
along the quay to ask which captains had spoken to the missing boats. Most of the answers were useless,
but together they usually told her where to look in the morning. Could you summarize this account, and
explain why the information was more reliable than any individual report?`;

const TEXTS = {
  prose: PROSE,
  capitals: PROSE.toUpperCase(),
  code: readFileSync(new URL('text-tokens.ts', import.meta.url), 'utf8'),
  json: JSON.stringify(numbers.map((id) => ({ id, name: `item ${id % 97}`, tags: [], ok: true }))),
  german: 'Die Hafenmeisterin verglich bei Sturmwarnung sämtliche Schiffsankünfte mit ihrer Liste.',
  finnish: 'Satamamestari vertasi myrskyn aikana saapuneiden laivojen luetteloa odotettuihin.',
  swahili: 'Mkuu wa bandari alilinganisha orodha ya meli zilizowasili na zile zilizotarajiwa.',
  russian: 'Во время шторма начальница порта сверяла список прибывших судов со списком ожидаемых.',
  greek: 'Στη διάρκεια της καταιγίδας η λιμενάρχης συνέκρινε τους δύο καταλόγους των πλοίων.',
  arabic: 'أثناء العاصفة قارنت مديرة الميناء قائمة السفن التي وصلت بقائمة السفن المنتظرة.',
  hindi: 'तूफ़ान के दौरान बंदरगाह की अधिकारी ने आए हुए जहाज़ों की सूची का मिलान किया।',
  chinese: '暴风雨封锁航道时，港务长在灯下核对两本账簿，并派人沿码头询问失踪船只的消息。',
  japanese: '嵐で水路が閉ざされると、港長はランプの明かりで二冊の台帳を照らし合わせた。',
  korean: '폭풍으로 수로가 막히자 항만장은 등불 아래에서 두 장부를 대조했다.',
  digits: drawn('0123456789'),
  table: numbers.map((n) => n % 100).join(' '),
  hex: bytes.toString('hex'),
  base64: bytes.toString('base64'),
  letters: drawn('abcdefghijklmnopqrstuvwxyz'),
  'capital letters': drawn('ABCDEFGHIJKLMNOPQRSTUVWXYZ'),
  'short words': drawn('abcdefghijklmnopqrstuvwxyz      '),
  genes: drawn('acgt'),
  'any ASCII': between(0, 0x7f),
  punctuation: between(0x21, 0x2f),
  brackets: drawn('{}[]":,'),
  whitespace: drawn('  \t\n\r'),
  spaces: ' '.repeat(500),
  'one letter': 'q'.repeat(500),
  emoji: between(0x1f300, 0x1f5ff),
  symbols: between(0x2190, 0x2bff),
  'rare Hangul': between(0xac00, 0xd7a3),
  'rare Han': between(0x4e00, 0x9fff),
};

const dearestCount = (text: string): number => Math.max(countTokens(text), olderCount(text));

it.each(Object.entries(TEXTS))('reserves at least what real tokenizers make of %s', (_, text) => {
  expect(tokensIn(text).most).toBeGreaterThanOrEqual(dearestCount(text));
});

it("reserves enough, and under three times that, in each language of zod's messages", () => {
  const schema = z.strictObject({ a: z.email(), b: z.url(), c: z.string().min(9), d: z.number() });
  for (const [language, locale] of Object.entries(z.locales)) {
    const { error } = schema.safeParse(
      { a: '', b: '', c: '', e: 1 },
      { error: locale().localeError },
    );
    const text = error?.issues.map(({ message }) => message).join('. ') ?? '';
    const ratio = tokensIn(text).most / dearestCount(text);
    expect({ language, isSound: ratio >= 1 && ratio < 3 }).toEqual({ language, isSound: true });
  }
});

it('reserves enough for any one character, repeated alone or between spaces', () => {
  const texts = Array.from({ length: 0x80 }, (_, code) => String.fromCharCode(code)).flatMap(
    (character) => [character.repeat(200), `${character} `.repeat(200)],
  );
  expect(texts.filter((text) => tokensIn(text).most < dearestCount(text))).toEqual([]);
});

it('counts a token for every digit, as some tokenizers do', () => {
  expect(tokensIn(TEXTS.digits).most).toBe(TEXTS.digits.length);
});

it.each(['prose', 'code', 'json', 'russian', 'chinese', 'base64', 'emoji'] as const)(
  'reserves less than twice what %s needs',
  (kind) => {
    expect(tokensIn(TEXTS[kind]).most / dearestCount(TEXTS[kind])).toBeLessThan(2);
  },
);

it.each([
  'prose',
  'code',
  'json',
  'german',
  'greek',
  'hindi',
  'chinese',
  'digits',
  'base64',
  'emoji',
] as const)('estimates %s to within a quarter', (kind) => {
  const ratio = tokensIn(TEXTS[kind]).likely / countTokens(TEXTS[kind]);
  expect(Math.abs(ratio - 1)).toBeLessThanOrEqual(0.25);
});
