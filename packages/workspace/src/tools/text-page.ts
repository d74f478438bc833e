import { isUtf8 } from 'node:buffer';

export const PAGE_BYTES = 16_000;
const LONGEST_CHARACTER = 4;

export interface TextPage {
  text: string;
  /** The offset of the next page. */
  end: number;
  /** False if some bytes had to be replaced. */
  isExact: boolean;
}

/** One page of a file, cut between characters. Undefined if the file is not text. */
export async function textPage(
  pieces: AsyncIterable<Buffer>,
  offset: number,
): Promise<TextPage | undefined> {
  const until = offset + PAGE_BYTES + LONGEST_CHARACTER;
  const kept: Buffer[] = [];
  let position = 0;
  for await (const piece of pieces) {
    if (position + piece.length > offset) {
      kept.push(piece.subarray(Math.max(0, offset - position), until - position));
    }
    position += piece.length;
    if (position >= until) break;
  }
  const bytes = Buffer.concat(kept);
  if (bytes.includes(0)) return undefined;
  const end = boundaryFrom(bytes, Math.min(PAGE_BYTES, bytes.length));
  const page = bytes.subarray(offset > 0 ? boundaryFrom(bytes, 0) : 0, end);
  return { text: page.toString(), end: offset + end, isExact: isUtf8(page) };
}

function boundaryFrom(bytes: Buffer, start: number): number {
  const continuesCharacter = (at: number): boolean => (bytes[at] ?? 0) >> 6 === 0b10;
  let at = start;
  while (at < start + LONGEST_CHARACTER - 1 && continuesCharacter(at)) at++;
  return at;
}
