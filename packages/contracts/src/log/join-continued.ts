import type { TranscriptPart } from './parts.ts';

/** An answer that was cut at its ceiling goes on in mid-word, so texts with no tool call between them are one. */
export function joinContinued(parts: TranscriptPart[]): TranscriptPart[] {
  const joined: TranscriptPart[] = [];
  for (const part of parts) {
    const at = joined.findLastIndex(({ kind }) => kind === 'text' || kind === 'tool');
    const earlier = joined[at];
    if (part.kind === 'text' && earlier?.kind === 'text') {
      joined.splice(at, 1);
      joined.push({ ...part, id: earlier.id, text: earlier.text + part.text });
    } else joined.push(part);
  }
  return joined;
}
