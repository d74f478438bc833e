const PART_BYTES = 24_000;

/** Pieces that together are the text. Each ends with a line, unless that would leave it half empty. */
export function splitIntoParts(text: string): string[] {
  const encoder = new TextEncoder();
  const room = new Uint8Array(PART_BYTES);
  const parts: string[] = [];
  for (let rest = text; rest !== '';) {
    const { read: fits } = encoder.encodeInto(rest, room);
    const lineEnd = rest.slice(0, fits).lastIndexOf('\n') + 1;
    const end = fits < rest.length && lineEnd > fits / 2 ? lineEnd : fits;
    parts.push(rest.slice(0, end));
    rest = rest.slice(end);
  }
  return parts;
}
