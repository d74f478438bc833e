import {
  allParts,
  describeStanding,
  turnText,
  type Transcript,
  type TranscriptPart,
} from '@capstan/contracts';
import type { ToolResult } from '../served-tool.ts';

/** The agent's answer first, and then what Capstan has to say about it. A handoff has two turns. */
export function turnResult(
  turns: [Transcript] | [asking: Transcript, followUp: Transcript],
  ids: { threadId: string; turnId: string },
): ToolResult {
  const { status } = turns[1] ?? turns[0];
  const text = turns.map(turnText).filter(Boolean).join('\n\n');
  const remarks = [
    ...turns.flatMap(remarksOn),
    `To continue this conversation, pass the threadId ${ids.threadId}.`,
  ];
  return {
    content: [text, remarks.filter(Boolean).join('\n')]
      .filter(Boolean)
      .map((block) => ({ type: 'text', text: block })),
    structuredContent: { status, text, ...ids },
    isError: status === 'failed' || status === 'cancelled',
  };
}

function remarksOn(transcript: Transcript): (string | false | undefined)[] {
  const { status, error, plan } = transcript;
  return [
    error?.message,
    status === 'cancelled' && 'The turn was stopped before it had finished.',
    ...(plan?.remarks.map((remark) => remark.text) ?? []),
    ...(plan?.steps.filter((step) => step.status !== 'passed').map(describeStanding) ?? []),
    ...allParts(transcript).map(remarkOn),
  ];
}

function remarkOn(part: TranscriptPart): string | undefined {
  if (part.kind === 'notice') return part.text;
  if (part.kind !== 'tool' || part.status !== 'unknown') return undefined;
  return `The outcome of a call of ${part.name} is unknown: it may have taken effect.`;
}
