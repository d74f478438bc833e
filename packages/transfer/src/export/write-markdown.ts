import type { ExportedPart, ExportedThread, ExportedTurn, TurnStatus } from '@capstan/contracts';
import { partsOf } from './export-turn.ts';

const ENDINGS: Partial<Record<TurnStatus, string>> = {
  running: 'Still being answered.',
  paused: 'Waiting for an answer from you.',
  partial: 'Ended early.',
  failed: 'The answer failed.',
  cancelled: 'Stopped.',
};

/** A line that may begin or end a block of code, also as the first of a list's item. */
const FENCE = /^( {0,3}(?:(?:[-+*]|\d+[.)]) +)?)(`{3,}|~{3,})(.*)$/gm;

/** The branch on show, for people to read. */
export function writeMarkdown(thread: ExportedThread): string {
  const { title, agent = 'Assistant' } = thread;
  const blocks = currentBranch(thread).flatMap((turn) => [
    '## You',
    withFenceClosed(turn.message),
    ...(turn.files ?? []).map((name) => `> Attached ${escaped(name)}`),
    `## ${escaped(agent)}`,
    ...partsOf(turn).flatMap(blocksOf),
    ...endingOf(turn),
  ]);
  return `${[`# ${escaped(title || 'Untitled chat')}`, ...blocks].join('\n\n')}\n`;
}

function currentBranch({ turns, headId }: ExportedThread): ExportedTurn[] {
  const byId = new Map<string | null | undefined, ExportedTurn>(
    turns.map((turn) => [turn.id, turn]),
  );
  const branch: ExportedTurn[] = [];
  for (let turn = byId.get(headId); turn; turn = byId.get(turn.parentId)) branch.push(turn);
  return branch.toReversed();
}

function blocksOf(part: ExportedPart): string[] {
  if (part.kind === 'text' && part.text.trim()) return [withFenceClosed(part.text.trimEnd())];
  if (part.kind !== 'tool') return [];
  if (part.shown) return [fenced(part.shown)];
  return [`> Tool: ${escaped(part.name)} (${part.status})`];
}

function endingOf({ status, error }: ExportedTurn): string[] {
  const ending = ENDINGS[status];
  return ending ? [`> ${ending} ${escaped(error?.message ?? '')}`.trimEnd()] : [];
}

function fenced(text: string): string {
  let fence = '```';
  while (text.includes(fence)) fence += fence;
  return `${fence}text\n${text}\n${fence}`;
}

/** An answer that was stopped in a block of code would swallow the rest of the document. */
function withFenceClosed(text: string): string {
  let closing: string | undefined;
  for (const [, lead = '', fence = '', rest = ''] of text.matchAll(FENCE)) {
    if (closing) {
      if (!lead.trim() && fence.startsWith(closing.trim()) && !rest.trim()) closing = undefined;
    } else if (fence.startsWith('~') || !rest.includes('`')) {
      // Further left it would end the list that the block is in, and begin another block.
      closing = ' '.repeat(lead.length) + fence;
    }
  }
  return closing ? `${text}\n${closing}` : text;
}

/** For a name, which is one line and has no marks of its own. An underscore within a word is none. */
function escaped(text: string): string {
  const marks = /[\\`*<[\]]|(?<![\p{L}\p{N}_])_+/gu;
  return text.replaceAll(/\s+/g, ' ').replaceAll(marks, (found) => found.replaceAll(/./g, '\\$&'));
}
