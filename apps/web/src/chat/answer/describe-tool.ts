import { clip, type ToolPart } from '@capstan/client';

const LONGEST_DETAIL = 200;
// A string, which is passed over, or a number.
const JSON_TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

const BUILT_IN_ACTIONS = new Map([
  ['ask_person', 'Ask you'],
  ['math__calculate', 'Calculate'],
  ['time__now', 'Check the time'],
]);

interface ToolDescription {
  action: string;
  /** The upstream server, for a tool that has one. */
  server?: string;
  /** The plain values among the arguments, on one line. */
  detail: string;
}

export function describeTool(part: Pick<ToolPart, 'name' | 'arguments'>): ToolDescription {
  const upstream = /^ext__(.+?)__(.+)$/.exec(part.name);
  const action = BUILT_IN_ACTIONS.get(part.name) ?? humanize(upstream?.[2] ?? part.name);
  const values = Object.values(parseStructure(part.arguments) ?? {});
  const plain = values.filter((value) => typeof value === 'string' && value !== '');
  const detail = clip(plain.join(', '), LONGEST_DETAIL);
  return { action: action || 'Unnamed tool', server: upstream?.[1], detail };
}

/** Turns `getOrderByID` or `get_order_by_id` into words. */
export function humanize(name: string): string {
  const spaced = name.replaceAll(/(\p{Ll})(\p{Lu})/gu, '$1 $2');
  const words = spaced.split(/[\s_-]+/).filter(Boolean);
  const phrase = words.map((word) => (/^\p{Lu}\p{Ll}+$/u.test(word) ? word.toLowerCase() : word));
  return phrase.join(' ').replace(/^./u, (first) => first.toUpperCase()) || name;
}

/**
 * The object or list that a text holds as JSON. Numbers stay the text that they were written as,
 * since a long id would otherwise be shown rounded.
 */
export function parseStructure(text: string): object | undefined {
  if (!/^\s*[[{]/.test(text)) return undefined;
  try {
    const quoted = text.replaceAll(JSON_TOKEN, (token) =>
      token[0] === '"' ? token : `"${token}"`,
    );
    return JSON.parse(quoted) as object;
  } catch {
    return undefined;
  }
}
