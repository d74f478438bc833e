// Markdown would read the backslashes, stars, bars and line starts of TeX as its own marks. So each
// formula goes through the parser as its character codes, between two private-use characters.
export const SHIELDED = /\uE000([\d,]+)\uE001/g;

const FENCE = String.raw`^[ \t>*+.\d-]*(?<fence>\x60{3,}(?!.*\x60)|~{3,})[^]*?(?:^[ \t>]*\k<fence>|(?![^]))`;
const IN_PARAGRAPH = String.raw`(?:(?!\n[ \t]*\n)[^]){1,4000}?`;
const CODE_SPAN = String.raw`(?<!\x60)(?<ticks>\x60+)(?!\x60)${IN_PARAGRAPH}(?<!\x60)\k<ticks>(?!\x60)`;
const ESCAPE = String.raw`\\[\\$\x60]`;

// The search for an end gives up at the next opening, which keeps a run of openings cheap.
const TEX = String.raw`(?:\\[^(\[]|[^\\\x60])`;
const INLINE = String.raw`(?:(?!\n[ \t]*\n)${TEX}){1,4000}?`;
// Only a formula that opens on a line of its own may hold blank lines.
const DISPLAYED = String.raw`(?:[ \t]*\n${TEX}{1,4000}?|${INLINE})`;
// A digit begins a price and a bracket a shell's command, unless a sign of maths follows.
const DOLLAR_START = String.raw`(?:(?![\s\d$({.,)])|(?=[\d(][^$\n]{0,400}[\\^=]))`;
const FORMULAS = [
  String.raw`\\\(${INLINE}\\\)`,
  // Bracketed numbers are a citation whose brackets were escaped.
  String.raw`\\\[(?![\d, ]+\\\])${DISPLAYED}\\\]`,
  String.raw`(?<!\$)\$\$(?!\$)${DISPLAYED}(?<!\$)\$\$(?![$\d])`,
  // A single dollar is more often a price or a variable, so it must hug text that is neither.
  String.raw`(?<![\w$])\$${DOLLAR_START}[^$\n\x60]{1,400}(?<![\s\\])\$(?![\w$({])`,
];

const TOKEN = new RegExp(`(?<other>${FENCE}|${CODE_SPAN}|${ESCAPE})|${FORMULAS.join('|')}`, 'gm');

export function shieldMaths(markdown: string): string {
  return markdown.replaceAll(TOKEN, (source: string, other: string | undefined) => {
    if (other !== undefined) return source;
    return `\uE000${source
      .split('')
      .map((unit) => unit.charCodeAt(0))
      .join(',')}\uE001`;
  });
}

/** A formula as it was written, with its delimiters. */
export function sourceOf(codes: string): string {
  return codes
    .split(',')
    .map((code) => String.fromCharCode(Number(code)))
    .join('');
}

/** For text that turned out to be code or HTML. */
export function unshield(text: string): string {
  return text.replaceAll(SHIELDED, (_shielded, codes: string) => sourceOf(codes));
}
