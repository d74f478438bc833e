import { inLine, shareOut } from '@capstan/contracts';
import type { EndedHop } from '@capstan/store';

const ANSWERS_CHARACTERS = 100_000;
const TASK_CHARACTERS = 120;

/** What the person is told of the hops if no model can tell them, in Markdown. */
export function standInFor(hops: EndedHop[]): string {
  const answers = shareOut(
    hops.map(({ answer }) => answer ?? ''),
    ANSWERS_CHARACTERS,
  );
  return hops.map((hop, index) => reportOn(hop, answers[index])).join('\n\n');
}

function reportOn({ ask, state, reason }: EndedHop, answer = ''): string {
  const task = inLine(ask.task, TASK_CHARACTERS);
  const outcome = state === 'answered' ? 'answered' : 'did not answer';
  const heading = `${literal(ask.to.name)} ${outcome} “${literal(task)}”`;
  // As a quotation, so that whatever an answer leaves open ends with it.
  const quoted = answer && answer.replaceAll(/^/gm, '> ');
  return [reason ? `${heading}. ${reason}` : `${heading}:`, quoted].filter(Boolean).join('\n\n');
}

function literal(text: string): string {
  return text.replaceAll(/[\\`*[\]<~]|^[#>+-]/g, String.raw`\$&`);
}
