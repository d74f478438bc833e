import { clip, inertJson, type HistoryTurn, type ModelMessage } from '@capstan/contracts';
import { sizeOf } from '../count/count-tokens.ts';
import { tokensIn } from '../count/text-tokens.ts';
import { withoutFiles } from '../files/show-files.ts';
import { compactedHistory, COMPACTION_ACKNOWLEDGED } from './prompts.ts';

const EXTRACT_CHARACTERS = 160;
const NAMED_TOOLS = 5;

const FILES_SHARE = 0.4;

/** For the sentence that counts the extracts. */
const COUNT_TOKENS = 20;

/**
 * What stands in for dropped turns: their number, and extracts of the newest, as many as `room` takes.
 * It is a whole exchange, since some models insist that the roles alternate.
 */
export function compactedBlock(
  dropped: HistoryTurn[],
  skipped: number,
  room: number,
): ModelMessage[] {
  const files = filesOf(dropped, room * FILES_SHARE);
  const blockOf = (extracts: string[]): ModelMessage[] => [
    { role: 'user', text: compactedHistory(skipped + dropped.length, extracts, files) },
    { role: 'assistant', text: COMPACTION_ACKNOWLEDGED, toolCalls: [] },
  ];
  const extracts: string[] = [];
  let left = room - sizeOf(blockOf([])) - COUNT_TOKENS;
  for (const [index, { messages }] of [...dropped.entries()].toReversed()) {
    const extract = extractOf(skipped + index + 1, messages);
    left -= tokensIn(`${extract}\n`).most;
    if (left < 0) break;
    extracts.unshift(extract);
  }
  return blockOf(extracts);
}

/** A line that names the files which these turns told of, the newest first. */
function filesOf(turns: HistoryTurn[], room: number): string[] {
  let left = room;
  const files = [...new Set(turns.flatMap(({ paths = [] }) => paths).toReversed())].filter(
    (path) => (left -= tokensIn(`${inertJson(path)},`).most) >= 0,
  );
  return files.length > 0 ? [inertJson({ files })] : [];
}

// Tools' results are never quoted: here they would lose their mark as untrusted.
function extractOf(turn: number, messages: ModelMessage[]): string {
  const calls = messages.flatMap((message) => ('toolCalls' in message ? message.toolCalls : []));
  const names = [...new Set(calls.map(({ name }) => name))];
  const tools = names.length > NAMED_TOOLS ? [...names.slice(0, NAMED_TOOLS), '…'] : names;
  return inertJson({
    turn,
    user: opening(withoutFiles(messages[0]?.text ?? '')),
    tools: opening(tools.join(', ')),
    assistant: opening(messages.at(-1)?.text),
  });
}

function opening(text = ''): string | undefined {
  return clip(text.trim(), EXTRACT_CHARACTERS) || undefined;
}
