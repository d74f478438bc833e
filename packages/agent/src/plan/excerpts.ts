import { shareOut, type Evidence } from '@capstan/contracts';

const LEAST_RESULT_CHARACTERS = 200;

/** Puts a text that a model or a tool wrote between tags which it cannot close. */
export function fenced(tag: string, text: string, attributes: Record<string, string> = {}): string {
  const named = Object.entries(attributes).map(
    ([name, value]) => ` ${name}=${JSON.stringify(value).replaceAll('<', '\\u003c')}`,
  );
  const inert = text.replaceAll(new RegExp(`<(?=\\s*/?\\s*${tag})`, 'gi'), '&lt;');
  return `<${tag}${named.join('')}>\n${inert}\n</${tag}>`;
}

/** Tool calls and their results, an identical result once. If there are too many, the latest. */
export function describeEvidence(evidence: Evidence[], room: number): string {
  const distinct = [...Map.groupBy(evidence, ({ text }) => text)];
  const kept = distinct.slice(-Math.max(1, Math.floor(room / LEAST_RESULT_CHARACTERS)));
  const entries = kept.map(([text, calls]) => {
    const named = calls.map(({ name, arguments: args, status }) => `${name} ${args} (${status})`);
    return `${[...new Set(named)].join('\n')}:\n${text}`;
  });
  const left = distinct.length - kept.length;
  return [...(left > 0 ? [`[${left} earlier results cut]`] : []), ...shareOut(entries, room)].join(
    '\n\n',
  );
}
