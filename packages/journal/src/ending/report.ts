import { excerpt } from '@capstan/contracts';

const REPORTED_RESULTS = 10;
const REPORTED_CHARACTERS = 300;

/** What a turn found, written without a model from the results of its successful tool calls. */
export function reportOf(results: { name: string; text: string }[]): string {
  const lines = results.map(({ name, text }) => `${name}: ${excerpt(text, REPORTED_CHARACTERS)}`);
  const distinct = [...new Set(lines)];
  if (distinct.length === 0) return 'I had to stop before any tool call had succeeded.';
  const which =
    distinct.length > REPORTED_RESULTS
      ? `the latest ${REPORTED_RESULTS} of ${distinct.length} results`
      : 'the latest results';
  // Indented, so that Markdown shows the results as they are.
  const shown = distinct.slice(-REPORTED_RESULTS).join('\n').replaceAll(/^/gm, '    ');
  return `I had to stop before I could answer. These were ${which}:\n\n${shown}`;
}
