import { isObject, objectOf, parseJson, stringOf } from '../json.ts';

/** What a provider said was wrong. */
export interface Complaint {
  words: string;
  /** Its machine-readable codes, such as `insufficient_quota`, joined by spaces. */
  codes: string;
  /** The HTTP status that the body itself names. */
  status?: number;
  /** The numbers among its fields, by name. */
  figures?: Partial<Record<string, number>>;
}

const MAX_DEPTH = 5;

/** Reads the body of an error, be it JSON, a web page, one server-sent event or plain text. */
export function complaintInText(body: string): Complaint {
  const text = body.trim().replace(/^(?:event:.*\s+)?data:\s*(.*)[^]*/, '$1');
  const value = parseJson(text);
  if (value !== undefined) return complaintIn(value);
  return { words: text.startsWith('<') ? wordsOfPage(text) : text, codes: '' };
}

export function complaintIn(value: unknown): Complaint {
  const outer = objectOf(Array.isArray(value) ? value[0] : value);
  const codes = [objectOf(outer.error), outer]
    .flatMap((part) => [part.code, part.status, part.status_code, part.type])
    .filter((code) => typeof code === 'string' || typeof code === 'number')
    .map(String);
  const status = codes.find((code) => /^[45]\d\d$/.test(code));
  return {
    words: wordsOf(value, MAX_DEPTH) || (Object.keys(outer).length ? JSON.stringify(value) : ''),
    codes: codes.join(' '),
    status: status ? Number(status) : undefined,
    figures: Object.fromEntries(Object.entries(objectOf(outer.error ?? outer)).filter(isFigure)),
  };
}

function isFigure(field: [string, unknown]): field is [string, number] {
  return Number.isSafeInteger(field[1]);
}

function wordsOf(value: unknown, depth: number): string {
  if (typeof value === 'string') return value;
  if (depth === 0) return '';
  const deeper = (part: unknown): string => wordsOf(part, depth - 1);
  if (Array.isArray(value)) return value.map(deeper).filter(Boolean).join('; ');
  if (!isObject(value)) return '';

  // Servers built on pydantic list each field that they refuse.
  if (Array.isArray(value.loc)) return `${value.loc.join('.')}: ${stringOf(value.msg)}`;

  // Routers put the words of the provider behind them in `metadata.raw`.
  const raw = stringOf(objectOf(value.metadata).raw);
  const parts = [value.error, value.message, value.detail, value.errors, parseJson(raw) ?? raw];
  const words = [...new Set(parts.map(deeper))].filter(Boolean).join(': ');
  const field = stringOf(value.param);
  return words && !words.includes(field) ? `${words} (${field})` : words;
}

function wordsOfPage(page: string): string {
  const start = page.slice(0, 16_384);
  const title = /<title[^<>]*>([^<]+)/i.exec(start)?.[1];
  return title ?? start.replace(/<(script|style)\b[^]*?(?:<\/\1>|$)|<[^<>]*>/gi, ' ');
}
