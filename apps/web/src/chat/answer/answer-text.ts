import { joinContinued, type Transcript } from '@capstan/client';

/** The answer for the clipboard. What the model said before and after a tool call stays apart. */
export function answerText({ parts }: Transcript): string {
  return joinContinued(parts)
    .flatMap((part) => (part.kind === 'text' && part.text.trim() ? [part.text.trimEnd()] : []))
    .join('\n\n');
}
