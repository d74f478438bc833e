import { shareOut, type Evidence } from '@capstan/contracts';

const LEAST_RESULT_CHARACTERS = 200;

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
