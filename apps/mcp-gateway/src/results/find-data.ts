import { parseJson } from '@capstan/contracts';

/** The part of a text that may hold tables, in a format that a file can have. */
export interface Data {
  ending: 'json' | 'csv' | 'tsv' | 'psv' | 'txt';
  content: string;
  /** What stood before and after it. */
  around: string;
}

const SEPARATORS = [
  ['\t', 'tsv'],
  [';', 'csv'],
  [',', 'csv'],
  ['|', 'psv'],
] as const;
const LEAST_LINES = 10;
const REGULAR_SHARE = 0.9;
const MAX_STARTS = 8;

/** The values are never rewritten, since a number may have more digits than JavaScript keeps. */
export function findData(text: string): Data | undefined {
  return findJson(text) ?? findDelimited(text);
}

function findJson(text: string): Data | undefined {
  // Structured content is a result's last line. So is the last of many objects, which begins like the first.
  const lastLine = text.trimEnd().lastIndexOf('\n') + 1;
  const structured = firstKey(text.slice(lastLine)) === firstKey(text) ? [] : [lastLine];
  const openings = text.matchAll(/(?<=^|: )[[{]/gm).take(MAX_STARTS);
  // Placeholders, such as that of an image, end in a bracket too.
  const body = text.replace(/(?:\n\[(?:image|link|audio|binary)\b.*){1,8}$/, '');
  for (const start of new Set([...structured, ...openings.map(({ index }) => index)])) {
    const closing = { '[': ']', '{': '}' }[text.charAt(start)];
    const end = closing ? body.lastIndexOf(closing) + 1 : 0;
    // A small value inside a long text is not what made it long.
    if (end - start < text.length / 4) continue;
    const content = asJson(text.slice(start, end));
    if (content) return { ending: 'json', content, around: around(text, start, end) };
  }
  return undefined;
}

function firstKey(text: string): string | undefined {
  return /{\s*("[^"]*")/.exec(text)?.[1];
}

/** Objects that follow each other, as lines or as a result's blocks, become one array. */
function asJson(text: string): string | undefined {
  return isJson(text) ? text : [`[${text.replaceAll(/}\r?\n+{/g, '},\n{')}]`].find(isJson);
}

function isJson(text: string): boolean {
  return parseJson(text) !== undefined;
}

function findDelimited(text: string): Data | undefined {
  // A quoted field may hold separators and line breaks. Blanking it keeps every position.
  const bare = text.replaceAll(/(?<=^|[\t|;,"])"[^"]*"/gm, (field) => '_'.repeat(field.length));
  const lines = bare.split('\n');
  // Commas in a Markdown table's numbers may be regular too, but only its bars also part the header.
  const [best] = SEPARATORS.map(([separator, ending]) => {
    const counts = lines.map((line) => line.split(separator).length);
    const usual = counts[Math.floor(counts.length / 2)] ?? 1;
    const regular = usual < 2 ? 0 : counts.filter((count) => count === usual).length;
    return { ending, counts, regular };
  }).toSorted((a, b) => b.regular - a.regular);
  if (!best || best.regular < Math.max(LEAST_LINES, lines.length * REGULAR_SHARE)) return undefined;

  const { ending, counts } = best;
  const offsetOf = (line: number): number =>
    lines.slice(0, line).reduce((offset, { length }) => offset + length + 1, 0);
  const start = offsetOf(counts.findIndex((count) => count > 1));
  const end = offsetOf(counts.findLastIndex((count) => count > 1) + 1);
  return { ending, content: text.slice(start, end), around: around(text, start, end) };
}

function around(text: string, start: number, end: number): string {
  return `${text.slice(0, start).trim()}\n${text.slice(end).trim()}`.trim();
}
