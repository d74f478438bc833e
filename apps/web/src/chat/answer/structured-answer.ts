import type { Transcript, TranscriptPart } from '@capstan/client';

interface SplitAnswer {
  parts: TranscriptPart[];
  /** The JSON that the turn was asked for, or the text that failed to be it. */
  code?: string;
}

/** Takes a structured answer out of the model's closing words, since Markdown would garble it. */
export function splitAnswer({ parts, value, error }: Transcript): SplitAnswer {
  const codes = [error?.code, ...parts.map((part) => part.kind === 'notice' && part.code)];
  if (value === undefined && !codes.includes('malformed_answer')) return { parts };
  const lastCall = parts.findLastIndex(({ kind }) => kind === 'tool');
  const closing = parts.slice(lastCall + 1).filter((part) => part.kind === 'text');
  const raw = closing.map((part) => (part.kind === 'text' ? part.text : '')).join('');
  return {
    parts: parts.filter((part) => !closing.includes(part)),
    code: value === undefined ? raw : JSON.stringify(value, null, 2),
  };
}
