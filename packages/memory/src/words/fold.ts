import { IRREGULAR_PLURALS } from './vocabulary.ts';

/** One form for the many ways to type the same characters. Case is kept. */
export function plainCharacters(text: string): string {
  return text
    .replaceAll(/[‘’ʼ`´]/g, "'")
    .normalize('NFKC')
    .replaceAll(/\p{Default_Ignorable_Code_Point}/gu, '');
}

/** Going through upper case joins ß with ss. Greek capitals have no accents, and Russian's ё is optional. */
export function foldCase(text: string): string {
  return text
    .toUpperCase()
    .toLowerCase()
    .normalize('NFD')
    .replaceAll(/(?<=i)\u0307|(?<=\p{sc=Greek})\u0301|(?<=е)\u0308/gu, '')
    .normalize('NFC')
    .replaceAll('ς', 'σ');
}

/** Spells out "n't", drops the other endings such as "'s", and parts "j'habite". */
export function foldApostrophes(text: string): string {
  return text
    .replaceAll(/\b(?:can'?t|cannot|won'?t|shan't|ain'?t)\b/gi, 'not')
    .replaceAll(/\b(do|does|did|is|are|was|were|has|have|had|would|could|should)nt\b/gi, '$1 not')
    .replaceAll(/n't\b/gi, ' not')
    .replaceAll(/'ll\b/gi, ' will')
    .replaceAll(/(?<=[\p{L}\p{N}])'(?:s|m|re|ve|d)(?![\p{L}\p{N}])/giu, '')
    .replaceAll(/(?<!\p{L})[nN]'(?=\p{L})/gu, 'ne ')
    .replaceAll(/D'(?=\p{Lu})/gu, 'D')
    .replaceAll(/(?<!\p{L})([cdjlmst]|qu)'(?=\p{L})/giu, ' ')
    .replaceAll(/(?<=\p{L})'(?=\p{L})/gu, '');
}

/** Gives a word and its plural in -s, -es or -ies the same form, which need not be a word. */
export function foldPlural(word: string): string {
  return (IRREGULAR_PLURALS.get(word) ?? word)
    .replace(/(?<=..[^s])s$|(?<=.(?:ea|e|o)u)x$/, '')
    .replace(/(?<=.(?:[sxzoi]|[cs]h))e$/, '')
    .replace(/(?<=..u)s$/, '')
    .replace(/(?<=.[^aeiou])y$/, 'i');
}
